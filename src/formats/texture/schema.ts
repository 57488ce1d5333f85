import * as v from 'valibot';
import { readCheckedJson, Seed, wholeWithin, within } from './checked-json';
import { HexColour } from './colour';

const common = { weight: v.optional(within(-10, 10), 1), seed: Seed };

const Layer = v.variant('pattern', [
  v.strictObject({
    ...common,
    pattern: v.picklist(['clouds', 'veins']),
    /** Across the poles' axis, and along it. */
    frequency: v.strictTuple([within(0, 100), within(0, 100)]),
    octaves: v.optional(wholeWithin(1, 6), 1),
  }),
  v.strictObject({ ...common, pattern: v.picklist(['spots', 'walls']), count: wholeWithin(2, 1000) }),
]);

const Texture = v.strictObject({
  version: v.literal(1),
  size: v.strictTuple([wholeWithin(2, 1024), wholeWithin(2, 1024)]),
  layers: v.pipe(v.array(Layer), v.minLength(1)),
  ramp: v.pipe(v.array(HexColour), v.minLength(2)),
});

export type Layer = v.InferOutput<typeof Layer>;
export type TextureRecipe = v.InferOutput<typeof Texture>;

export function readTexture(text: string, file: string): TextureRecipe {
  return readCheckedJson(Texture, text, file);
}
