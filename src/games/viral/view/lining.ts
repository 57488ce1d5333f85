import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture3D } from '@babylonjs/core/Materials/Textures/rawTexture3D';
import type { Scene } from '@babylonjs/core/scene';
import { between, seededRandom } from '../../../math/random';

const SIZE = 64;
const CELLS = 6;
/** Higher makes the creases between cells sharper. */
const CRISPNESS = 9;
/** Cell widths beyond which a cell adds nothing. */
const REACH = 1.15;
/** Numbers for each texel: its offsets times their pulls, the sum of the pulls, and the two strongest. */
const STRIDE = 6;
const BORDER_STEEPNESS = 1.3;

/**
 * The cobbled lining of a vessel, as a solid texture that tiles, so that the walls need no UVs.
 * Alpha rises evenly to 1 at the border between two cells, so that a shader can cut a sharp edge from it.
 * The colour points away from the middle of the cell.
 */
export function weaveLining(scene: Scene): RawTexture3D {
  const random = seededRandom(7);
  const sums = new Float32Array(STRIDE * SIZE ** 3);
  const texelsInCell = SIZE / CELLS;
  const span = Math.floor(REACH * texelsInCell);
  const wrap = (index: number) => (index + SIZE) % SIZE;

  // Each cell adds its pull to the texels round it: the sums make a soft minimum of the distances.
  for (let cell = 0; cell < CELLS ** 3; cell++) {
    const [cx, cy, cz] = [cell, cell / CELLS, cell / CELLS ** 2].map((index) =>
      Math.floor(((Math.floor(index) % CELLS) + between(random, 0.15, 0.85)) * texelsInCell),
    );
    for (let z = -span; z <= span; z++) {
      for (let y = -span; y <= span; y++) {
        for (let x = -span; x <= span; x++) {
          const squared = (x * x + y * y + z * z) / texelsInCell ** 2;
          if (squared > REACH * REACH) continue;
          const pull = Math.exp(-CRISPNESS * squared);
          const first = STRIDE * (wrap(cx + x) + SIZE * (wrap(cy + y) + SIZE * wrap(cz + z)));
          sums[first] += pull * x;
          sums[first + 1] += pull * y;
          sums[first + 2] += pull * z;
          sums[first + 3] += pull;
          sums[first + 5] = Math.max(sums[first + 5], Math.min(pull, sums[first + 4]));
          sums[first + 4] = Math.max(sums[first + 4], pull);
        }
      }
    }
  }

  const texels = new Uint8ClampedArray(4 * SIZE ** 3);
  for (let texel = 0; texel < SIZE ** 3; texel++) {
    const first = STRIDE * texel;
    const scale = 1 / sums[first + 3];
    for (let axis = 0; axis < 3; axis++)
      texels[4 * texel + axis] = 128 + (190 * sums[first + axis] * scale) / texelsInCell;
    const fromBorder = Math.log(sums[first + 4] / sums[first + 5]) / CRISPNESS;
    texels[4 * texel + 3] = 255 * (1 - BORDER_STEEPNESS * fromBorder);
  }
  const data = new Uint8Array(texels.buffer);
  const texture = new RawTexture3D(data, SIZE, SIZE, SIZE, Constants.TEXTUREFORMAT_RGBA, scene, true);
  texture.wrapU = texture.wrapV = texture.wrapR = Constants.TEXTURE_WRAP_ADDRESSMODE;
  return texture;
}
