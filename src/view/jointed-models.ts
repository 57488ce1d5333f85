import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Joint } from '../formats/model/joints';
import { MOST_JOINTS } from '../formats/model/schema';
import type { Lighting } from './lighting';
import { loadMeshes, type VertexShader } from './models';
import vertexSource from './shaders/jointed.vertex.glsl';

/** The phase of a copy that has stopped moving. */
export const LIMP = -1;
/** Added to a copy's phase, to turn it to shining gold. */
export const GILDED = 2;

const COPY_FLOATS = 8;
export const JOINTED: VertexShader = {
  source: vertexSource.replaceAll('MOST_JOINTS', `${MOST_JOINTS}`),
  attributes: ['uv4', 'placeAndPhase', 'facing'],
};

/** A frame's copies of one level in one skin. Callers write straight into `data`, as there may be thousands. */
export class JointedBatch {
  /** For each copy: x, y, z, its phase, and the four numbers of its rotation. */
  readonly data: Float32Array;
  private readonly buffer: Buffer;
  private count = 0;

  constructor(
    scene: Scene,
    private readonly meshes: readonly Mesh[],
    private readonly capacity: number,
  ) {
    this.data = new Float32Array(capacity * COPY_FLOATS);
    this.buffer = new Buffer(scene.getEngine(), this.data, true, COPY_FLOATS, false, true);
    scene.onDisposeObservable.add(() => this.buffer.dispose());
    for (const mesh of meshes) {
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer('placeAndPhase', 0, 4));
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer('facing', 4, 4));
    }
  }

  /** Where in `data` to describe one more copy, or -1 when there is no room. */
  claim(): number {
    return this.count < this.capacity ? COPY_FLOATS * this.count++ : -1;
  }

  /** Shows the copies claimed since the last flush. */
  flush(): void {
    for (const mesh of this.meshes) {
      mesh.isVisible = this.count > 0;
      mesh.forcedInstanceCount = Math.max(this.count, 1);
    }
    if (this.count > 0)
      this.buffer.updateDirectly(this.data.subarray(0, this.count * COPY_FLOATS), 0, this.count);
    this.count = 0;
  }
}

export interface JointedModel {
  /** Call it once for each skin and level. */
  createBatch(skin: string, level: number, capacity: number): JointedBatch;
  /** Copies beyond this distance are enlarged, so that they look no smaller. */
  stopShrinkingAt(distance: number): void;
}

export function bindJoints(material: ShaderMaterial, joints: readonly Joint[]): void {
  material.setArray4(
    'pivotsAndParents',
    joints.flatMap(({ pivot, parent }) => [...pivot, parent]),
  );
  for (const field of ['rest', 'swing', 'lag', 'limp'] as const) {
    material.setArray3(
      `${field}s`,
      joints.flatMap((joint) => joint[field]),
    );
  }
}

/** Loads a model that the GPU poses. All that it makes is freed with the scene. */
export async function loadJointedModel(scene: Scene, lighting: Lighting, url: string): Promise<JointedModel> {
  const { meshes, joints } = await loadMeshes(scene, lighting, url, JOINTED);
  // Every material holds this very array.
  const shrinkingEnds = [1e9];
  for (const { material } of meshes) bindJoints(material.setFloats('shrinkingEnds', shrinkingEnds), joints);
  // Without instances, Babylon would compile a shader that is never used.
  for (const { mesh } of meshes) mesh.forcedInstanceCount = 1;

  return {
    createBatch(skin, level, capacity) {
      const own = meshes.filter((each) => each.skin === skin && each.level === level).map(({ mesh }) => mesh);
      if (own.length === 0) throw new Error(`${url} has no level ${level} in the skin ${skin}`);
      return new JointedBatch(scene, own, capacity);
    },
    stopShrinkingAt(distance) {
      shrinkingEnds[0] = distance;
    },
  };
}
