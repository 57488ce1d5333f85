import * as v from 'valibot';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PILOTS = ['ace', 'novice', 'idle'] as const;
export type PilotName = (typeof PILOTS)[number];

export const LARGEST_SEED = 0xffff_ffff;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const SetupSchema = v.strictObject({
  game: v.string(),
  mode: v.optional(v.string()),
  ducks: v.optional(v.pipe(v.number(), v.integer())),
  /** What was opened in place of the game's own levels. */
  level: v.optional(
    v.strictObject({
      hash: v.string(),
      range: v.optional(v.strictObject({ least: v.number(), most: v.number() })),
      voxel: v.optional(count),
    }),
  ),
  stage: count,
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_SEED)),
  difficulty: v.picklist(DIFFICULTIES),
  /** From the stages before, if any were played. `kit` is the game's own, and its `kitSchema` checks it. */
  carried: v.optional(
    v.strictObject({ tick: count, score: count, cheated: v.boolean(), kit: v.optional(v.unknown()) }),
  ),
});

/** How a run begins, at its first stage or at a checkpoint. With its commands, this decides everything that happens in it. */
export type Setup = v.InferOutput<typeof SetupSchema>;
