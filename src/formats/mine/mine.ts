import { checked } from '../json/checked-json';
import { type MineFile, MineSchema, SIDES, type TextureName } from './schema';

/** A side's number: six times its cube, plus its place in `SIDES`. */
export type Side = number;
export const NONE = -1;
/** An odd number that spreads a hash over all its bits. */
const SCATTER = 0x9e3779b1;

/** Which of a cube's corners each side has, anticlockwise as seen from inside the cube. */
export const CORNERS_OF_SIDE = [
  [0, 2, 6, 4],
  [1, 5, 7, 3],
  [0, 4, 5, 1],
  [2, 3, 7, 6],
  [0, 1, 3, 2],
  [4, 6, 7, 5],
] as const;

/** A mine's file, and what follows from it. It is plain data, so that a worker can send it. */
export interface Mine extends MineFile {
  /** For each side, the side of another cube that has the same four corners, or `NONE`. */
  joins: Int32Array;
  /** For each side, the place in `walls` of what stands in it, or `NONE`. */
  wallIn: Int32Array;
}

export const cubeOf = (side: Side): number => Math.floor(side / 6);

export function sideNumber({ cube, side }: { cube: number; side: (typeof SIDES)[number] }): Side {
  return 6 * cube + SIDES.indexOf(side);
}

/** Places in `mine.corners`. */
export function cornersOf({ cubes }: MineFile, side: Side): number[] {
  const { corners } = cubes[cubeOf(side)];
  return CORNERS_OF_SIDE[side % 6].map((corner) => corners[corner]);
}

export function textureOf({ cubes }: MineFile, side: Side): TextureName {
  const { texture } = cubes[cubeOf(side)];
  return typeof texture === 'string' ? texture : texture[side % 6];
}

/** Sides with the same name have the same four corners. */
export function nameOfSide(file: MineFile, side: Side): string {
  return String(cornersOf(file, side).sort((a, b) => a - b));
}

export function isSealed({ cubes }: MineFile, side: Side): boolean {
  return cubes[cubeOf(side)].sealed?.includes(SIDES[side % 6]) ?? false;
}

/** Whether two lists of the same four corners would make different edges. */
export function isTwisted(ours: readonly number[], theirs: readonly number[]): boolean {
  return !theirs.some((corner, place) => corner === ours[0] && theirs[(place + 2) % 4] === ours[2]);
}

/** What must be destroyed to start the countdown: the reactor, or where there is none, a foreman. */
export function coreKindOf({ objects }: MineFile): 'reactor' | 'foreman' | undefined {
  return (['reactor', 'foreman'] as const).find((core) => objects.some(({ kind }) => kind === core));
}

/** Each side's four corners in rising order, one side after another. */
function sortCorners({ cubes }: MineFile): Int32Array {
  const sorted = new Int32Array(24 * cubes.length);
  for (let at = 0; at < sorted.length; at++) {
    const side = at >> 2;
    const corner = cubes[cubeOf(side)].corners[CORNERS_OF_SIDE[side % 6][at & 3]];
    let to = at;
    for (; to > 4 * side && sorted[to - 1] > corner; to--) sorted[to] = sorted[to - 1];
    sorted[to] = corner;
  }
  return sorted;
}

/** The editor asks for this after every edit, so it hashes numbers and makes no names. */
function joinSides(file: MineFile): Int32Array {
  const joins = new Int32Array(6 * file.cubes.length).fill(NONE);
  const sorted = sortCorners(file);
  const waiting = new Int32Array(2 * joins.length + 1).fill(NONE);
  function areAlike(one: Side, other: Side): boolean {
    for (let place = 0; place < 4; place++)
      if (sorted[4 * one + place] !== sorted[4 * other + place]) return false;
    return true;
  }
  for (let side = 0; side < joins.length; side++) {
    if (isSealed(file, side)) continue;
    let hash = 0;
    for (let place = 0; place < 4; place++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ sorted[4 * side + place], SCATTER);
    let slot = (hash >>> 1) % waiting.length;
    while (waiting[slot] !== NONE && !areAlike(side, waiting[slot])) slot = (slot + 1) % waiting.length;
    const other = waiting[slot];
    if (other === NONE) waiting[slot] = side;
    else if (joins[other] === NONE) [joins[side], joins[other]] = [other, side];
  }
  return joins;
}

export function assembleMine(file: MineFile): Mine {
  const joins = joinSides(file);
  const wallIn = new Int32Array(joins.length).fill(NONE);
  for (const [index, wall] of file.walls.entries()) {
    const side = sideNumber(wall);
    wallIn[side] = index;
    if (joins[side] !== NONE) wallIn[joins[side]] = index;
  }
  return { ...file, joins, wallIn };
}

/** Throws if a mine names a corner or a cube that it lacks. */
export function checkNumbers({ corners, cubes, walls, triggers }: MineFile, file: string): void {
  function check(place: string, kind: string, number: number, count: number): void {
    if (number < count) return;
    throw new Error(`${file}: ${place} names ${kind} ${number}, but the mine has ${count}, numbered from 0`);
  }
  for (const [index, cube] of cubes.entries()) {
    check(`cube ${index}`, 'corner', Math.max(...cube.corners), corners.length);
  }
  for (const [index, wall] of walls.entries()) check(`wall ${index}`, 'cube', wall.cube, cubes.length);
  for (const [index, trigger] of triggers.entries()) {
    if (trigger.on === 'cross') check(`trigger ${index}`, 'cube', trigger.cube, cubes.length);
  }
}

/** Checks the JSON of a `*.mine.json` file. An error names the file, the place in it and the cause. */
export function parseMineFile(json: unknown, file: string): MineFile {
  const parsed = checked(MineSchema, json, file);
  checkNumbers(parsed, file);
  return parsed;
}

export const parseMine = (json: unknown, file: string): Mine => assembleMine(parseMineFile(json, file));
