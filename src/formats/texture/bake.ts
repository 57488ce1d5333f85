import { encode } from 'fast-png';
import { clamp } from '../../math/scalar';
import { cos, sin, TAU } from '../../math/trig';
import { vec3, vector } from '../../math/vector';
import { blendRows } from './blend';
import { channelsOf } from './colour';
import { patchShareAt } from './patches';
import { patternOf } from './patterns';
import type { TextureRecipe } from './schema';

/** A short palette keeps the PNG small, and filtering hides its steps. */
const SHADES = 16;
const PATCH_SHADES = 8;

function shadesOf(ramp: string[], count: number): number[][] {
  const colours = ramp.map(channelsOf);
  return Array.from({ length: count }, (_, shade) => blendRows(colours, shade / (count - 1)).map(Math.round));
}

/** Paints a recipe on a globe and unrolls it to a PNG, so that it wraps with no seam and no pinched poles. */
export function bakeTexture({ size: [width, height], layers, ramp, patches }: TextureRecipe): Uint8Array {
  const patterns = layers.map(patternOf);
  const data = new Uint8Array(width * height);
  const direction = vector();
  for (let row = 0; row < height; row++) {
    const latitude = (Math.PI * (row + 0.5)) / height;
    const radius = sin(latitude);
    const z = -cos(latitude);
    for (let column = 0; column < width; column++) {
      const longitude = (TAU * (column + 0.5)) / width;
      vec3.set(direction, radius * cos(longitude), radius * sin(longitude), z);
      let sum = 0;
      for (let index = 0; index < layers.length; index++) {
        sum += layers[index].weight * patterns[index](direction);
      }
      data[row * width + column] = Math.round(clamp(sum, 0, 1) * (SHADES - 1));
    }
  }
  const palette = shadesOf(ramp, SHADES);
  for (const patch of patches) {
    for (let pixel = 0; pixel < data.length; pixel++) {
      const share = patchShareAt(
        patch,
        ((pixel % width) + 0.5) / width,
        (Math.floor(pixel / width) + 0.5) / height,
      );
      if (share !== undefined) data[pixel] = palette.length + Math.round(share * (PATCH_SHADES - 1));
    }
    palette.push(...shadesOf(patch.ramp, PATCH_SHADES));
  }
  return encode({ width, height, data, channels: 1, depth: 8, palette });
}
