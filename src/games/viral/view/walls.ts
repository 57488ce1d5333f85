import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Scene } from '@babylonjs/core/scene';
import { type ReadonlyVec3, vector } from '../../../math/vector';
import { centreOf } from '../../../space/cells';
import type { Lighting } from '../../../view/lighting';
import { type Body, visibleRuns } from '../level';
import { weaveLining } from './lining';
import fragmentSource from './shaders/wall.fragment.glsl';
import vertexSource from './shaders/wall.vertex.glsl';

export interface Walls {
  /** Shows what can be seen of one level of detail. `swell` is 0 to hold the walls still. */
  draw(level: number, eye: ReadonlyVec3, beatPhase: number, swell: number): void;
}

export async function loadWalls(scene: Scene, lighting: Lighting, building: Promise<Body>): Promise<Walls> {
  const beat = [0, 0];
  const material = lighting.material('walls', vertexSource, fragmentSource, {
    attributes: ['position', 'normal'],
    samplers: ['lining'],
  });
  material.setTexture('lining', weaveLining(scene)).setArray2('beat', beat);
  material.sideOrientation = Mesh.BACKSIDE;

  const body = await building;
  material.setArray3('heart', [...centreOf(vector(), body.graph, body.heart)]);
  const meshes = body.levels.map(({ positions, normals, indices }, level) => {
    const mesh = new Mesh(`walls ${level}`, scene);
    mesh.setVerticesData('position', positions);
    mesh.setVerticesData('normal', normals);
    mesh.setIndices(indices);
    mesh.material = material;
    mesh.alwaysSelectAsActiveMesh = true;
    return mesh;
  });
  let shown: unknown;

  return {
    draw(level, eye, beatPhase, swell) {
      beat[0] = beatPhase;
      beat[1] = swell;
      const runs = visibleRuns(body, level, eye);
      if (runs === shown) return;
      shown = runs;
      const mesh = meshes[level];
      for (const other of meshes) other.isVisible = other === mesh;
      mesh.releaseSubMeshes();
      for (const { firstIndex, indexCount } of runs) {
        new SubMesh(0, 0, mesh.getTotalVertices(), firstIndex, indexCount, mesh, undefined, false);
      }
    },
  };
}
