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

/**
 * The cobbled lining of a vessel, as a solid texture that tiles, so that the walls need no UVs.
 * Alpha is the depth of the crease between cells, and the colour is the slope of that depth.
 */
export function weaveLining(scene: Scene): RawTexture3D {
  const random = seededRandom(7);
  const sums = new Float32Array(5 * SIZE ** 3);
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
          const first = 5 * (wrap(cx + x) + SIZE * (wrap(cy + y) + SIZE * wrap(cz + z)));
          sums[first] += pull * x;
          sums[first + 1] += pull * y;
          sums[first + 2] += pull * z;
          sums[first + 3] += pull * squared;
          sums[first + 4] += pull;
        }
      }
    }
  }

  const texels = new Uint8ClampedArray(4 * SIZE ** 3);
  for (let texel = 0; texel < SIZE ** 3; texel++) {
    const scale = 1 / sums[5 * texel + 4];
    for (let axis = 0; axis < 3; axis++)
      texels[4 * texel + axis] = 128 + (190 * sums[5 * texel + axis] * scale) / texelsInCell;
    texels[4 * texel + 3] = 400 * sums[5 * texel + 3] * scale;
  }
  const data = new Uint8Array(texels.buffer);
  const texture = new RawTexture3D(data, SIZE, SIZE, SIZE, Constants.TEXTUREFORMAT_RGBA, scene, true);
  texture.wrapU = texture.wrapV = texture.wrapR = Constants.TEXTURE_WRAP_ADDRESSMODE;
  return texture;
}
