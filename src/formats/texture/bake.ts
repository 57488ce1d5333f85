import { encode } from 'fast-png';
import { clamp, lerp } from '../../math/scalar';
import { cos, sin, TAU } from '../../math/trig';
import { vec3, vector } from '../../math/vector';
import { channelsOf } from './colour';
import { patternOf } from './patterns';
import type { TextureRecipe } from './schema';

/** A short palette keeps the PNG small, and filtering hides its steps. */
const SHADES = 16;

/** The row of numbers that lies a share of the way through evenly spaced rows. */
export function blendRows(rows: readonly (readonly number[])[], share: number): number[] {
  const place = share * (rows.length - 1);
  const before = Math.floor(place);
  const after = rows[Math.min(before + 1, rows.length - 1)];
  return rows[before].map((value, column) => lerp(value, after[column], place - before));
}

/** Paints a recipe on a globe and unrolls it to a PNG, so that it wraps with no seam and no pinched poles. */
export function bakeTexture({ size: [width, height], layers, ramp }: TextureRecipe): Uint8Array {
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
  const colours = ramp.map(channelsOf);
  const palette = Array.from({ length: SHADES }, (_, shade) =>
    blendRows(colours, shade / (SHADES - 1)).map(Math.round),
  );
  return encode({ width, height, data, channels: 1, depth: 8, palette });
}
