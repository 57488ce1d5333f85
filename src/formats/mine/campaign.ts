import * as v from 'valibot';
import { checked } from '../json/checked-json';
import { checkNumbers } from './mine';
import { MineSchema, Name } from './schema';

export const MOST_LEVELS = 100;
export const MOST_PARAGRAPHS = 20;
export const MOST_PARAGRAPH_LENGTH = 1000;

/** Paragraphs shown before a level. */
const briefing = v.optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(MOST_PARAGRAPH_LENGTH))), v.maxLength(MOST_PARAGRAPHS)),
  [],
);

const campaignOf = <Level extends v.GenericSchema>(level: Level) =>
  v.strictObject({
    $schema: v.optional(v.string()),
    version: v.literal(1),
    name: Name,
    levels: v.pipe(v.array(level), v.nonEmpty(), v.maxLength(MOST_LEVELS)),
  });

/** It names each mine's file, which lies beside its own. */
export const CampaignSchema = campaignOf(
  v.strictObject({ file: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)), briefing }),
);
/** A campaign that holds its mines, and so travels as one file. */
export const BundleSchema = campaignOf(v.strictObject({ briefing, mine: MineSchema }));

export type Campaign = v.InferOutput<typeof CampaignSchema>;
export type Bundle = v.InferOutput<typeof BundleSchema>;

const has = <Key extends string>(json: unknown, key: Key): json is Record<Key, unknown> =>
  typeof json === 'object' && json !== null && key in json;

/** Of either kind. */
export const isCampaign = (json: unknown): boolean => has(json, 'levels');

export const isBundle = (json: unknown): boolean =>
  has(json, 'levels') && Array.isArray(json.levels) && has(json.levels[0], 'mine');

/** Checks the JSON of a `*.campaign.json` file. An error names the file, the place in it and the cause. */
export function parseCampaign(json: unknown, file: string): Campaign {
  return checked(CampaignSchema, json, file);
}

export function parseBundle(json: unknown, file: string): Bundle {
  const bundle = checked(BundleSchema, json, file);
  for (const [index, { mine }] of bundle.levels.entries()) checkNumbers(mine, `${file}: level ${index}`);
  return bundle;
}
