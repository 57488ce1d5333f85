// One row of each table in a level's game data.

import type { Cursor, Triple } from './cursor';

export interface Versions {
  version: number;
  gameVersion: number;
}

export const OBJECT = { robot: 2, hostage: 3, start: 4, powerup: 7, reactor: 9, coopStart: 14 };
export const WALL = {
  plain: 0,
  blastable: 1,
  door: 2,
  illusion: 3,
  open: 4,
  closed: 5,
  overlay: 6,
  cloaked: 7,
};
export const WALL_FLAG = { blasted: 1, opened: 2, locked: 8, illusionOff: 32 };

/** In the order of Descent 2's numbers for them. */
const ACTIONS = [
  'openDoor',
  'shutDoor',
  'generate',
  'exit',
  'secretExit',
  'illusionOff',
  'illusionOn',
  'unlock',
  'lock',
  'removeWall',
  'restoreWall',
  'makeIllusion',
  'lightsOff',
  'lightsOn',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Descent 1 has a flag for each action. */
const FLAGGED_ACTIONS: [number, Action][] = [
  [1, 'openDoor'],
  [8, 'exit'],
  [64, 'generate'],
  [128, 'illusionOff'],
  [256, 'secretExit'],
  [512, 'illusionOn'],
];
const MOST_TARGETS = 10;

export type LevelObject = ReturnType<typeof readObject>;
export type LevelWall = ReturnType<typeof readWall>;

export interface Target {
  segment: number;
  face: number;
}

export interface LevelTrigger {
  actions: Action[];
  isOnce: boolean;
  targets: Target[];
}

/** The bytes that follow the common part of an object. */
function tailSize(
  { version, gameVersion }: Versions,
  movement: number,
  control: number,
  render: number,
): number {
  const since = (first: number) => Number(version >= first);
  const mind = gameVersion <= 25 ? 24 : 20;
  const movements: Record<number, number> = { 1: 64, 3: 12 };
  const controls: Record<number, number> = {
    1: mind,
    2: 10,
    9: 8,
    11: mind,
    13: gameVersion >= 25 ? 4 : 0,
    14: 4,
    17: 12,
  };
  const renders: Record<number, number> = {
    1: 72,
    2: 9,
    4: 9,
    5: 9,
    6: 72,
    7: 9,
    11: 29 + since(18) + since(19),
    12: 44 + since(19) + since(22) + 4 * since(23),
    13: 44 + since(19),
  };
  return (movements[movement] ?? 0) + (controls[control] ?? 0) + (renders[render] ?? 0);
}

export function readObject(cursor: Cursor, versions: Versions) {
  const [type, id, control, movement, render] = cursor.list(5, cursor.u8);
  cursor.skip(versions.gameVersion >= 38 ? 2 : 1);
  const segment = cursor.i16();
  const [position, , up, forward]: Triple[] = cursor.list(4, cursor.vec);
  cursor.skip(20);
  const drop = { type: cursor.u8(), id: cursor.u8(), count: cursor.u8() };
  cursor.skip(tailSize(versions, movement, control, render));
  return { type, id, segment, position, up, forward, drop };
}

/** Its own segment and side are skipped, since the side that names it is what counts. */
export function readWall(cursor: Cursor, { gameVersion }: Versions) {
  cursor.skip(16);
  const type = cursor.u8();
  const flags = gameVersion >= 37 ? cursor.u16() : cursor.u8();
  const [, trigger, , key] = cursor.list(6, cursor.u8);
  return { type, flags, trigger, key };
}

export function readTargets(cursor: Cursor, count: number): Target[] {
  const [segments, faces] = cursor.list(2, () => cursor.list(MOST_TARGETS, cursor.i16));
  return segments.slice(0, Math.max(0, count)).map((segment, index) => ({ segment, face: faces[index] }));
}

function flaggedTrigger(flags: number, targets: Target[]): LevelTrigger {
  const actions = FLAGGED_ACTIONS.flatMap(([flag, action]) => (flags & flag ? [action] : []));
  return { actions, isOnce: (flags & 32) !== 0, targets };
}

export function readTrigger(cursor: Cursor, { version, gameVersion }: Versions): LevelTrigger {
  if (version === 1 || gameVersion < 30) {
    cursor.skip(1);
    const flags = cursor.u16();
    cursor.skip(9);
    return flaggedTrigger(flags, readTargets(cursor, cursor.i16()));
  }
  const [action, flags, count] = cursor.list(12, cursor.u8);
  const targets = readTargets(cursor, count);
  // One version has the newer layout, with the older flags in its first two bytes.
  if (gameVersion === 30) return flaggedTrigger(action | (flags << 8), targets);
  return { actions: flags & 4 ? [] : ACTIONS.slice(action, action + 1), isOnce: (flags & 2) !== 0, targets };
}

export function readMatcen(cursor: Cursor, { gameVersion }: Versions) {
  const masks = cursor.list(gameVersion > 25 ? 2 : 1, cursor.i32);
  cursor.skip(8);
  const [segment] = cursor.list(2, cursor.i16);
  const ids = cursor.list(32 * masks.length, (id) => id);
  return { segment, robots: ids.filter((id) => masks[id >> 5] & (1 << (id & 31))) };
}
