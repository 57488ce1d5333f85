import * as v from 'valibot';
import { PRESETS } from '../input/presets';
import { Refusal } from '../sim/refusal';
import { SetupSchema } from '../sim/setup';
import { SettingsSchema } from './settings/schema';

const VERSION = 1;
export const MOST_PROFILE_BYTES = 1_000_000;

/** Least first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const CheckpointSchema = v.looseObject({
  setup: SetupSchema,
  /** On the Tour: which of its games this is, and the score from those before. */
  tour: v.optional(v.object({ leg: Count, total: Count, counts: v.boolean() })),
});
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

const BindingsSchema = v.object({
  preset: v.optional(v.picklist(PRESETS)),
  /** By a game's set of keys, or `arcade`, and then by action: all of its inputs, in place of the preset's. */
  changed: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string())))),
});

/** Fields that this release does not know are kept. */
const ProfileSchema = v.looseObject({
  version: v.literal(VERSION),
  /** These two are by game, mode and difficulty (or number of ducks), joined with slashes. */
  bestScores: v.record(v.string(), Count),
  medals: v.optional(v.record(v.string(), v.picklist(MEDALS))),
  /** By game, or `tour`. An autopilot's have its name added, so that they never replace a person's. */
  checkpoints: v.optional(v.record(v.string(), CheckpointSchema)),
  /** By game, where the player has chosen. */
  invertedMouse: v.optional(v.record(v.string(), v.boolean())),
  bindings: v.optional(BindingsSchema),
  settings: v.optional(SettingsSchema),
});
export type Profile = v.InferInput<typeof ProfileSchema>;

export const freshProfile = (): Profile => ({ version: VERSION, bestScores: {} });

/** A profile that only a later release can read. */
export class NewerProfile extends Refusal {}

export function parseProfile(text: string): Profile {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal('This is not a profile, or it is damaged: it is not complete JSON in UTF-8.');
  }
  if (v.is(ProfileSchema, json)) return json;
  if (v.is(v.object({ version: v.number() }), json) && json.version > VERSION)
    throw new NewerProfile(`This profile is from a newer release: its format is version ${json.version}.`);
  const [issue] = v.safeParse(ProfileSchema, json).issues ?? [];
  throw new Refusal(
    `This is not a profile, or it is damaged at "${(issue && v.getDotPath(issue)) ?? 'the top'}".`,
  );
}

export function keepBest(profile: Profile, contest: string, score: number): void {
  profile.bestScores[contest] = Math.max(score, profile.bestScores[contest] ?? 0);
}

export function keepMedal(profile: Profile, contest: string, medal: Medal): void {
  const held = profile.medals?.[contest];
  if (!held || MEDALS.indexOf(medal) > MEDALS.indexOf(held))
    profile.medals = { ...profile.medals, [contest]: medal };
}

/** Takes in another profile. The better score and medal are kept, and otherwise the other's word goes. */
export function mergeInto(profile: Profile, { bestScores, medals = {}, ...rest }: Profile): void {
  for (const [contest, score] of Object.entries(bestScores)) keepBest(profile, contest, score);
  for (const [contest, medal] of Object.entries(medals)) keepMedal(profile, contest, medal);
  const checkpoints = { ...profile.checkpoints, ...rest.checkpoints };
  Object.assign(profile, rest, { checkpoints });
}
