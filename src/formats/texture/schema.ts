import * as v from 'valibot';
import { checked, readCheckedJson, Seed, wholeWithin, within } from '../json/checked-json';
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

const Share = within(0, 1);
const Ramp = v.pipe(v.array(HexColour), v.minLength(1));

/** A rectangle of a texture, as U and V at one corner and then at the opposite one. */
export const Area = v.strictTuple([Share, Share, Share, Share]);

const Patch = v.strictObject({
  name: v.string(),
  area: Area,
  ramp: Ramp,
  oval: v.optional(v.boolean(), false),
  sideways: v.optional(v.boolean(), false),
  /** How many lie side by side, and how many rows of them overlap. */
  feathers: v.optional(v.strictTuple([wholeWithin(1, 100), wholeWithin(1, 100)])),
});

/** Each patch takes its shades from a palette of 256. */
const MOST_PATCHES = 30;

const Texture = v.strictObject({
  version: v.literal(1),
  size: v.strictTuple([wholeWithin(2, 1024), wholeWithin(2, 1024)]),
  layers: v.pipe(v.array(Layer), v.minLength(1)),
  ramp: v.pipe(Ramp, v.minLength(2)),
  patches: v.optional(v.pipe(v.array(Patch), v.maxLength(MOST_PATCHES)), []),
});

export type Layer = v.InferOutput<typeof Layer>;
export type Patch = v.InferOutput<typeof Patch>;
export type TextureRecipe = v.InferOutput<typeof Texture>;

export function readTexture(text: string, file: string): TextureRecipe {
  return readCheckedJson(Texture, text, file);
}

/** Checks a texture that was imported as JSON. */
export function checkTexture(json: unknown, file: string): TextureRecipe {
  return checked(Texture, json, file);
}
