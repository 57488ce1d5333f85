import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { mat4 } from 'gl-matrix';
import type { ReadonlyQuat } from '../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { Colour } from './point-lights';

/** The finish that one copy of a model gives to its glazed materials. */
export interface Glaze {
  colour: Colour;
  /** From ceramic at 0 to chrome at 1. */
  metal: number;
  gloss: number;
}

/** Every copy of one model in a frame. */
export interface ModelBatch {
  meshes: readonly Mesh[];
  begin(): void;
  /** Allocates nothing, and grows as needed. `flash` 0..1 whitens it to HDR; `fade` 0..1 dissolves it. */
  add(
    position: ReadonlyVec3,
    rotation: ReadonlyQuat,
    scale: number,
    flash?: number,
    fade?: number,
    glaze?: Glaze,
  ): void;
  end(): void;
}

const MATRIX_FLOATS = 16;
const GLAZE_FLOATS = 4;
const FIRST_CAPACITY = 16;
// Places in the matrix's bottom row, where model.vertex.glsl looks for them.
const FLASH_SLOT = 3;
const FADE_SLOT = 7;
const GLOSS_SLOT = 11;

const CLEAR_GLAZE: Glaze = { colour: [1, 1, 1], metal: 0, gloss: 1 };

const matrix = new Float32Array(MATRIX_FLOATS);
const scales = vector();

function enlarged(floats: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(length);
  larger.set(floats);
  return larger;
}

/** Draws the meshes of one model as thin instances. */
export function createModelBatch(meshes: readonly Mesh[]): ModelBatch {
  let matrices = new Float32Array(0);
  let glazes = new Float32Array(0);
  let count = 0;

  function reserve(capacity: number): void {
    matrices = enlarged(matrices, capacity * MATRIX_FLOATS);
    glazes = enlarged(glazes, capacity * GLAZE_FLOATS);
    for (const mesh of meshes) {
      mesh.thinInstanceSetBuffer('matrix', matrices, MATRIX_FLOATS, false);
      mesh.thinInstanceSetBuffer('glaze', glazes, GLAZE_FLOATS, false);
    }
  }

  reserve(FIRST_CAPACITY);

  return {
    meshes,
    begin() {
      count = 0;
    },
    add(position, rotation, scale, flash = 0, fade = 0, glaze = CLEAR_GLAZE) {
      if (count * MATRIX_FLOATS === matrices.length) reserve(2 * count);
      mat4.fromRotationTranslationScale(matrix, rotation, position, vec3.set(scales, scale, scale, scale));
      matrix[FLASH_SLOT] = flash;
      matrix[FADE_SLOT] = fade;
      matrix[GLOSS_SLOT] = glaze.gloss;
      glazes.set(glaze.colour, count * GLAZE_FLOATS);
      glazes[count * GLAZE_FLOATS + 3] = glaze.metal;
      matrices.set(matrix, count++ * MATRIX_FLOATS);
    },
    end() {
      for (const mesh of meshes) {
        // With no instances, Babylon would draw the mesh itself once.
        mesh.isVisible = count > 0;
        if (count === 0) continue;
        mesh.thinInstanceCount = count;
        mesh.thinInstanceBufferUpdated('matrix');
        mesh.thinInstanceBufferUpdated('glaze');
      }
    },
  };
}
