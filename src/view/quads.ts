import { Buffer } from '@babylonjs/core/Buffers/buffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';

/** Squares drawn in one call, each described to its shader by a few groups of four numbers. */
export interface Quads {
  mesh: Mesh;
  data: Float32Array;
  /** Where in `data` to describe one more square, or -1 when there is no room. */
  claim(): number;
  /** Shows the squares claimed since the last flush: as claimed, or in an `order` that numbers them from 0. */
  flush(order?: ArrayLike<number>): void;
}

export function createQuads(material: ShaderMaterial, groups: readonly string[], capacity: number): Quads {
  const scene = material.getScene();
  const stride = 4 * groups.length;
  const data = new Float32Array(capacity * stride);
  const buffer = new Buffer(scene.getEngine(), data, true, stride, false, true);
  const mesh = new Mesh(material.name, scene);
  mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  mesh.setIndices([0, 1, 2, 0, 2, 3]);
  for (const [index, name] of groups.entries())
    mesh.setVerticesBuffer(buffer.createVertexBuffer(name, 4 * index, 4));
  mesh.onDisposeObservable.add(() => buffer.dispose());
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.material = material;
  mesh.isVisible = false;
  // At 0, Babylon would compile a second shader without instances, and never free the first.
  mesh.forcedInstanceCount = 1;
  material.backFaceCulling = false;
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  let count = 0;
  let arranged: Float32Array | undefined;

  function arrange(order: ArrayLike<number>): Float32Array {
    arranged ??= new Float32Array(data.length);
    for (let place = 0; place < count; place++) {
      const from = stride * order[place];
      for (let offset = 0; offset < stride; offset++) arranged[stride * place + offset] = data[from + offset];
    }
    return arranged;
  }

  return {
    mesh,
    data,
    claim: () => (count < capacity ? stride * count++ : -1),
    flush(order) {
      mesh.isVisible = count > 0;
      mesh.forcedInstanceCount = Math.max(count, 1);
      if (count > 0) buffer.updateDirectly(order ? arrange(order) : data, 0, count);
      count = 0;
    },
  };
}
