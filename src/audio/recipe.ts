import * as v from 'valibot';
import { wholeWithin, within } from '../formats/json/checked-json';
import { isStep, stepsOf } from './notation';

/** Samples a second, of every rendered sound and of the mix. */
export const SAMPLE_RATE = 32_000;
const LONGEST_SECONDS = 120;

const count = (most: number) => wholeWithin(1, most);
const share = within(0, 1);
const seconds = within(0.001, LONGEST_SECONDS);
const hertz = within(0.01, 0.45 * SAMPLE_RATE);

/** Accepts one item where a list is wanted. */
function oneOrMore<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.unknown(),
    v.transform((given): unknown[] => (Array.isArray(given) ? given : [given])),
    v.array(item),
    v.nonEmpty(),
  );
}

const notesSchema = v.pipe(
  oneOrMore(v.string()),
  v.transform(stepsOf),
  v.array(
    v.pipe(
      v.string(),
      v.check(
        isStep,
        ({ input }) => `"${input}" is not a note such as C#4, a chord such as C4+E4, or x o - .`,
      ),
    ),
  ),
  v.check((steps) => steps.length > 0 && steps[0] !== '-', 'Notes must begin with a note or a rest'),
);

const layerSchema = v.pipe(
  v.strictObject({
    part: v.optional(v.string()),
    wave: v.optional(
      v.union([
        v.picklist(['sine', 'triangle', 'saw', 'square', 'noise']),
        v.pipe(v.array(share), v.nonEmpty()),
      ]),
      'sine',
    ),
    pitch: v.optional(oneOrMore(hertz), 440),
    fm: v.optional(v.strictObject({ ratio: within(0.01, 32), depth: oneOrMore(within(0, 32)) })),
    vibrato: v.optional(v.strictObject({ rate: within(0, 200), semitones: within(0, 24) })),
    filter: v.optional(
      v.strictObject({
        pass: v.picklist(['low', 'band', 'high']),
        cutoff: oneOrMore(hertz),
        q: v.optional(within(0.3, 40), Math.SQRT1_2),
      }),
    ),
    glide: v.optional(seconds),
    seconds: v.optional(seconds),
    attack: v.optional(seconds, 0.003),
    halfLife: v.optional(seconds),
    release: v.optional(seconds, 0.03),
    tremolo: v.optional(v.strictObject({ rate: within(0, 200), depth: share })),
    drive: v.optional(within(0, 50), 0),
    gain: v.optional(share, 1),
    start: v.optional(within(0, LONGEST_SECONDS), 0),
    notes: v.optional(notesSchema, 'x'),
    step: v.optional(seconds),
    detune: v.optional(within(0.01, 12)),
    scatter: v.optional(v.strictObject({ count: count(500), seconds, semitones: within(0, 36) })),
    echo: v.optional(v.strictObject({ seconds, feedback: within(0.01, 0.8) })),
  }),
  v.check(
    (layer) => layer.step !== undefined || (layer.seconds !== undefined && layer.notes.length === 1),
    'A layer needs "seconds" for one note, or "step" for a sequence',
  ),
);

const recipeSchema = v.pipe(
  v.strictObject({
    peak: within(-60, -1),
    caption: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(24))),
    bus: v.optional(v.picklist(['effects', 'music']), 'effects'),
    reverb: v.optional(share, 0.2),
    spread: v.optional(within(0, 12), 0),
    voices: v.optional(count(16), 3),
    loop: v.optional(seconds),
    layers: v.pipe(v.array(layerSchema), v.nonEmpty()),
  }),
  v.check(
    ({ loop, layers }) =>
      layers.every(({ step, notes }) => !loop || !step || isWhole(loop / (step * notes.length))),
    'Every sequence must fit the loop a whole number of times: count its steps',
  ),
);

function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-6;
}

/** docs/sound.md gives the meaning and unit of each field. */
export type Recipe = v.InferOutput<typeof recipeSchema>;
export type Layer = Recipe['layers'][number];

/** Checks a recipe and fills in its defaults. The error names the sound and the field. */
export function parseRecipe(name: string, source: unknown): Recipe {
  const result = v.safeParse(recipeSchema, source, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Error(`Sound "${name}"${path ? `, at ${path}` : ''}: ${issue.message}`);
}
