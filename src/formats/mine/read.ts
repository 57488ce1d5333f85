import { parseJson } from '../texture/checked-json';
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

/** Some Windows editors save text as UTF-16, with a mark at the start that gives its byte order. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

/** Reads a `*.mine.json` file that is fit to play. An error names the file, the place in it and the cause. */
export function readMine(bytes: Uint8Array, file: string): Mine {
  if (bytes.length > MOST_MINE_BYTES)
    throw new Error(`${file}: a mine may be ${MOST_MINE_BYTES / 1e6} MB at most`);
  const mine = parseMine(parseJson(decode(bytes), file), file);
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
