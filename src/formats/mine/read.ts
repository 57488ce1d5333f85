import { decodeText, parseJson } from '../texture/checked-json';
import { type Mine, parseMine } from './mine';
import { findProblems } from './problems';

export const MOST_MINE_BYTES = 64e6;

export interface MineDescription {
  name: string;
  vertices: number;
  segments: number;
  objects: number;
  problems: string[];
}

/** Reads a `*.mine.json` file that is fit to play. An error names the file, the place in it and the cause. */
export function readMine(bytes: Uint8Array, file: string): Mine {
  if (bytes.length > MOST_MINE_BYTES)
    throw new Error(`${file}: a mine may be ${MOST_MINE_BYTES / 1e6} MB at most`);
  const mine = parseMine(parseJson(decodeText(bytes), file), file);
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
