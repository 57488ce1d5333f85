import { decodeText, parseJson } from '../json/checked-json';
import { isBundle, isCampaign, parseBundle } from './campaign';
import { assembleMine, type Mine, parseMine } from './mine';
import { findProblems } from './problems';

export const MOST_MINE_BYTES = 64e6;

export interface MineDescription {
  name: string;
  vertices: number;
  segments: number;
  objects: number;
  problems: string[];
}

/** The JSON of a mine or a campaign. */
export function readJson(bytes: Uint8Array, file: string): unknown {
  if (bytes.length > MOST_MINE_BYTES)
    throw new Error(`${file}: a mine may be ${MOST_MINE_BYTES / 1e6} MB at most`);
  return parseJson(decodeText(bytes), file);
}

/** Reads a `*.mine.json` file that is fit to play. An error names the file, the place in it and the cause. */
export function readMine(bytes: Uint8Array, file: string): Mine {
  return mineFrom(readJson(bytes, file), file);
}

/** As `readMine`, for JSON that is already parsed. */
export function mineFrom(json: unknown, file: string): Mine {
  if (isCampaign(json))
    throw new Error(`${file}: this is a campaign, and only lists mines: open one of those`);
  return fitToPlay(parseMine(json, file), file);
}

/** The levels in a mine's JSON, or in that of a campaign that holds its mines. All are fit to play. */
export function levelsFrom(json: unknown, file: string): { mine: Mine; briefing: string[] }[] {
  if (!isBundle(json)) return [{ mine: mineFrom(json, file), briefing: [] }];
  return parseBundle(json, file).levels.map(({ mine, briefing }, index) => ({
    mine: fitToPlay(assembleMine(mine), `${file}: level ${index}`),
    briefing,
  }));
}

function fitToPlay(mine: Mine, file: string): Mine {
  const fault = findProblems(mine).find(({ fatal }) => fatal);
  if (fault) throw new Error(`${file}: ${fault.message}`);
  return mine;
}

export function describeMine(mine: Mine): MineDescription {
  return {
    name: mine.name,
    vertices: mine.corners.length,
    segments: mine.cubes.length,
    objects: mine.objects.length,
    problems: findProblems(mine).map(({ message }) => message),
  };
}
