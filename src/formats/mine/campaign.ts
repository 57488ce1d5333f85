import * as v from 'valibot';
import { checked } from '../texture/checked-json';
import { Name } from './schema';

const MOST_LEVELS = 100;
const MOST_PARAGRAPHS = 20;

const Level = v.strictObject({
  /** The name of a mine's file, beside the campaign's. */
  file: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
  /** Paragraphs shown before the level. */
  briefing: v.optional(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(MOST_PARAGRAPHS)),
    [],
  ),
});

export const CampaignSchema = v.strictObject({
  version: v.literal(1),
  name: Name,
  levels: v.pipe(v.array(Level), v.nonEmpty(), v.maxLength(MOST_LEVELS)),
});

export type Campaign = v.InferOutput<typeof CampaignSchema>;

export const isCampaign = (json: unknown): boolean =>
  typeof json === 'object' && json !== null && 'levels' in json;

/** Checks the JSON of a `*.campaign.json` file. An error names the file, the place in it and the cause. */
export function parseCampaign(json: unknown, file: string): Campaign {
  return checked(CampaignSchema, json, file);
}
