import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { mat4 } from 'gl-matrix';
import type { ReadonlyQuat } from '../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';

/** Every copy of one model in a frame. */
export interface ModelBatch {
  begin(): void;
  /** Allocates nothing, and grows as needed. `flash` 0..1 whitens it to HDR; `fade` 0..1 dissolves it. */
  add(position: ReadonlyVec3, rotation: ReadonlyQuat, scale: number, flash?: number, fade?: number): void;
  end(): void;
}

const MATRIX_FLOATS = 16;
const FIRST_CAPACITY = 16;
// Places in the matrix's bottom row, where model.vertex.glsl looks for them.
const FLASH_SLOT = 3;
const FADE_SLOT = 7;

const matrix = new Float32Array(MATRIX_FLOATS);
const scales = vector();

/** Draws the meshes of one model as thin instances. */
export function createModelBatch(meshes: readonly Mesh[]): ModelBatch {
  let matrices = new Float32Array(0);
  let count = 0;

  function reserve(capacity: number): void {
    const larger = new Float32Array(capacity * MATRIX_FLOATS);
    larger.set(matrices);
    matrices = larger;
    for (const mesh of meshes) mesh.thinInstanceSetBuffer('matrix', matrices, MATRIX_FLOATS, false);
  }

  for (const mesh of meshes) {
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.isPickable = false;
    mesh.isVisible = false;
  }
  reserve(FIRST_CAPACITY);

  return {
    begin() {
      count = 0;
    },
    add(position, rotation, scale, flash = 0, fade = 0) {
      if (count * MATRIX_FLOATS === matrices.length) reserve(2 * count);
      mat4.fromRotationTranslationScale(matrix, rotation, position, vec3.set(scales, scale, scale, scale));
      matrix[FLASH_SLOT] = flash;
      matrix[FADE_SLOT] = fade;
      matrices.set(matrix, count++ * MATRIX_FLOATS);
    },
    end() {
      for (const mesh of meshes) {
        // With no instances, Babylon would draw the mesh itself once.
        mesh.isVisible = count > 0;
        if (count === 0) continue;
        mesh.thinInstanceCount = count;
        mesh.thinInstanceBufferUpdated('matrix');
      }
    },
  };
}
