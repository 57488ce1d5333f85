import { COVER, type Terrain } from '../../../../formats/terrain/schema';
import { clamp, lerp, smoothstep } from '../../../../math/scalar';
import type { ReadonlyVec3 } from '../../../../math/vector';
import { heightOn } from '../../../../space/height-field';
import { TREES } from './trees';

// Pictures of a terrain from above. Shading comes from these, so it stays the same when the tiles change.

/** The corner chart tells heights up to this far above and below the water. */
export const SHORE_RANGE = 4;
/** The shade chart tells heights up to this far above the water. */
export const SKYLINE_RANGE = 128;
/** Pixels along each side of the shade chart. */
export const SHADE_SIZE = 512;
/** How deep in shadow the ground must be, in units, to get no sun at all. */
const PENUMBRA = 2.5;

const signedByte = (value: number) => 127.5 * (1 + value);

/** For each corner: the normal's x and z, whether it is bare, and its height above the water. */
export function chartCorners({ tiles, tileSize, heights, cover, waterLevel }: Terrain): Uint8Array {
  const side = tiles + 1;
  const pixels = new Uint8ClampedArray(4 * heights.length);
  const height = (column: number, row: number) =>
    heights[clamp(row, 0, tiles) * side + clamp(column, 0, tiles)];
  for (let corner = 0; corner < heights.length; corner++) {
    const column = corner % side;
    const row = Math.floor(corner / side);
    const x = height(column - 1, row) - height(column + 1, row);
    const z = height(column, row - 1) - height(column, row + 1);
    const length = Math.hypot(x, 2 * tileSize, z);
    pixels[4 * corner] = signedByte(x / length);
    pixels[4 * corner + 1] = signedByte(z / length);
    pixels[4 * corner + 2] = cover[corner] === COVER.dirt ? 255 : 0;
    pixels[4 * corner + 3] = signedByte((heights[corner] - waterLevel) / SHORE_RANGE);
  }
  return new Uint8Array(pixels.buffer);
}

/** Raises a dome over each tree. */
function addCrowns(skyline: Float32Array, terrain: Terrain, pixelSize: number): void {
  const pixelAt = (coordinate: number) =>
    clamp(Math.floor(coordinate / pixelSize + SHADE_SIZE / 2), 0, SHADE_SIZE - 1);
  for (const [kind, x, z, height] of terrain.trees) {
    const radius = TREES[kind].spread * height;
    const foot = heightOn(terrain, x, z);
    for (let row = pixelAt(z - radius); row <= pixelAt(z + radius); row++) {
      for (let column = pixelAt(x - radius); column <= pixelAt(x + radius); column++) {
        const out = Math.hypot(placeOf(column, pixelSize) - x, placeOf(row, pixelSize) - z) / radius;
        const pixel = row * SHADE_SIZE + column;
        if (out < 1) skyline[pixel] = Math.max(skyline[pixel], foot + height * (1 - 0.7 * out * out));
      }
    }
  }
}

function placeOf(pixel: number, pixelSize: number): number {
  return (pixel + 0.5 - SHADE_SIZE / 2) * pixelSize;
}

/**
 * For each pixel: how much sun reaches the ground, and how high its ground or tree stands above the water.
 * Shadows are handed from row to row, so the sun must lie toward +Z.
 */
export function chartShade(terrain: Terrain, sun: ReadonlyVec3): Uint8Array {
  const pixelSize = (terrain.tiles * terrain.tileSize) / SHADE_SIZE;
  const ground = new Float32Array(SHADE_SIZE * SHADE_SIZE).map((_, pixel) => {
    const x = placeOf(pixel % SHADE_SIZE, pixelSize);
    const z = placeOf(Math.floor(pixel / SHADE_SIZE), pixelSize);
    return Math.max(heightOn(terrain, x, z), terrain.waterLevel);
  });
  const skyline = ground.slice();
  addCrowns(skyline, terrain, pixelSize);

  const pixels = new Uint8ClampedArray(4 * ground.length);
  const shadowTops = skyline.slice();
  const drift = sun[0] / sun[2];
  const drop = (pixelSize * sun[1]) / sun[2];
  for (let pixel = ground.length - 1; pixel >= 0; pixel--) {
    const column = pixel % SHADE_SIZE;
    const sunwardRow = pixel - column + SHADE_SIZE;
    if (sunwardRow < ground.length) {
      const from = clamp(column + drift, 0, SHADE_SIZE - 1);
      const left = shadowTops[sunwardRow + Math.floor(from)];
      const right = shadowTops[sunwardRow + Math.ceil(from)];
      shadowTops[pixel] = Math.max(skyline[pixel], lerp(left, right, from % 1) - drop);
    }
    pixels[4 * pixel] = 255 * smoothstep(PENUMBRA, 0, shadowTops[pixel] - ground[pixel]);
    pixels[4 * pixel + 1] = (255 * (skyline[pixel] - terrain.waterLevel)) / SKYLINE_RANGE;
  }
  return new Uint8Array(pixels.buffer);
}
