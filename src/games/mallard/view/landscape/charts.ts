import { COVER, type Terrain } from '../../../../formats/terrain/schema';
import { clamp, lerp, smoothstep } from '../../../../math/scalar';
import type { ReadonlyVec3 } from '../../../../math/vector';
import { heightOn } from '../../../../space/height-field';

// Pictures of a terrain from above. Shading comes from these, so it stays the same when the tiles change.

/** The corner chart tells heights up to this far above and below the water. */
export const SHORE_RANGE = 4;
/** The shade chart tells heights up to this far above the water. */
export const SKYLINE_RANGE = 128;
/** Pixels along each side of the shade chart. */
export const SHADE_SIZE = 512;
/** How deep in shadow the ground must be, in units, to get no sun at all. */
const PENUMBRA = 2.5;
/** The radius of each kind of tree's crown, which casts its shadow, as a share of its height. */
const CROWN_SPREAD = { oak: 0.42, pine: 0.24, poplar: 0.16 };

const signedByte = (value: number) => 127.5 * (1 + value);

/** For each corner: the normal's x and z, whether it is bare, and its height above the water. */
export function chartCorners({ tiles, tileSize, heights, cover, waterLevel }: Terrain): Uint8Array {
  const side = tiles + 1;
  const pixels = new Uint8ClampedArray(4 * heights.length);
  for (let row = 0, corner = 0; row < side; row++) {
    const before = row > 0 ? side : 0;
    const after = row < tiles ? side : 0;
    for (let column = 0; column < side; column++, corner++) {
      const x = heights[column > 0 ? corner - 1 : corner] - heights[column < tiles ? corner + 1 : corner];
      const z = heights[corner - before] - heights[corner + after];
      const length = Math.sqrt(x * x + 4 * tileSize * tileSize + z * z);
      pixels[4 * corner] = signedByte(x / length);
      pixels[4 * corner + 1] = signedByte(z / length);
      pixels[4 * corner + 2] = cover[corner] === COVER.dirt ? 255 : 0;
      pixels[4 * corner + 3] = signedByte((heights[corner] - waterLevel) / SHORE_RANGE);
    }
  }
  return new Uint8Array(pixels.buffer);
}

/** Raises a dome over each tree. */
function* addCrowns(skyline: Float32Array, terrain: Terrain, pixelSize: number): Generator<void> {
  const pixelAt = (coordinate: number) =>
    clamp(Math.floor(coordinate / pixelSize + SHADE_SIZE / 2), 0, SHADE_SIZE - 1);
  for (const [kind, x, z, height] of terrain.trees) {
    const radius = CROWN_SPREAD[kind] * height;
    const foot = heightOn(terrain, x, z);
    for (let row = pixelAt(z - radius); row <= pixelAt(z + radius); row++) {
      for (let column = pixelAt(x - radius); column <= pixelAt(x + radius); column++) {
        const out =
          ((placeOf(column, pixelSize) - x) ** 2 + (placeOf(row, pixelSize) - z) ** 2) / radius ** 2;
        const pixel = row * SHADE_SIZE + column;
        if (out < 1) skyline[pixel] = Math.max(skyline[pixel], foot + height * (1 - 0.7 * out));
      }
    }
    yield;
  }
}

function placeOf(pixel: number, pixelSize: number): number {
  return (pixel + 0.5 - SHADE_SIZE / 2) * pixelSize;
}

/**
 * For each pixel: how much sun reaches the ground, and how high its ground or tree stands above the water.
 * Shadows are handed from row to row, so the sun must lie toward +Z.
 * It pauses after each row and each tree, so that it can be spread over frames.
 */
export function* chartShadeInSteps(terrain: Terrain, sun: ReadonlyVec3): Generator<void, Uint8Array> {
  const { waterLevel } = terrain;
  const pixelSize = (terrain.tiles * terrain.tileSize) / SHADE_SIZE;
  const ground = new Float32Array(SHADE_SIZE * SHADE_SIZE);

  function measureRow(row: number): void {
    for (let column = 0; column < SHADE_SIZE; column++) {
      const height = heightOn(terrain, placeOf(column, pixelSize), placeOf(row, pixelSize));
      ground[row * SHADE_SIZE + column] = Math.max(height, waterLevel);
    }
  }
  for (let row = 0; row < SHADE_SIZE; row++) yield measureRow(row);
  const skyline = ground.slice();
  yield* addCrowns(skyline, terrain, pixelSize);

  const pixels = new Uint8ClampedArray(4 * ground.length);
  const shadowTops = skyline.slice();
  const drift = sun[0] / sun[2];
  const drop = (pixelSize * sun[1]) / sun[2];

  function shadeRow(row: number): void {
    const sunwardRow = (row + 1) * SHADE_SIZE;
    for (let column = 0; column < SHADE_SIZE; column++) {
      const pixel = row * SHADE_SIZE + column;
      if (sunwardRow < ground.length) {
        const from = clamp(column + drift, 0, SHADE_SIZE - 1);
        const left = Math.floor(from);
        const top = lerp(
          shadowTops[sunwardRow + left],
          shadowTops[sunwardRow + Math.ceil(from)],
          from - left,
        );
        shadowTops[pixel] = Math.max(skyline[pixel], top - drop);
      }
      pixels[4 * pixel] = 255 * smoothstep(PENUMBRA, 0, shadowTops[pixel] - ground[pixel]);
      pixels[4 * pixel + 1] = (255 * (skyline[pixel] - waterLevel)) / SKYLINE_RANGE;
    }
  }
  for (let row = SHADE_SIZE - 1; row >= 0; row--) yield shadeRow(row);
  return new Uint8Array(pixels.buffer);
}
