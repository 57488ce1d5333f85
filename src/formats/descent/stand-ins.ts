// What of ours stands in for each of Descent's robots, powerups and textures. A level holds only their numbers.

import type { PickupKind, RobotKind, TextureName } from '../mine/schema';
import type { Surface } from './segments';

/** Of Descent 1, Descent 2 and Vertigo. */
const BOSSES = [17, 23, 31, 45, 46, 52, 62, 64, 75, 76];
const GUIDE_BOT = 33;
const THIEF = 42;
/** Every other kind of robot takes the next of these, so that a level keeps its variety. */
const RANKS: RobotKind[] = [
  'hauler',
  'driller',
  'flanker',
  'drone',
  'drone',
  'flanker',
  'drone',
  'sapper',
  'driller',
  'drone',
  'sapper',
  'sentry',
  'drone',
];

export const soldierFor = (id: number): RobotKind => RANKS[id % RANKS.length];

export function robotFor(id: number): RobotKind {
  if (BOSSES.includes(id)) return 'foreman';
  if (id === GUIDE_BOT) return 'canary';
  return id === THIEF ? 'scrapper' : soldierFor(id);
}

const POWERUPS: [PickupKind, number[]][] = [
  ['life', [0]],
  ['energy', [1, 22, 34, 35, 36]],
  ['shield', [2, 23, 25]],
  ['laser', [3, 12, 32]],
  ['blue-key', [4]],
  ['red-key', [5]],
  ['yellow-key', [6]],
  ['rockets', [10, 11, 17, 21, 38, 39, 42, 43, 44, 45]],
  ['riveter', [13, 14, 28, 29]],
  ['plasma', [15, 16, 30, 31]],
  ['seekers', [18, 19, 20, 40, 41]],
  ['flares', [33, 37]],
];

/** There is none for a team's flag. */
export const pickupFor = (id: number): PickupKind | undefined =>
  POWERUPS.find(([, ids]) => ids.includes(id))?.[0];

/** Each game's table of textures starts with its rocks, and goes on to metals and signs. */
const TABLES = {
  first: { rocks: 154, lava: [333], water: [] as number[], fields: [] as number[] },
  second: {
    rocks: 200,
    lava: [378, 404, 405, 406, 407, 408, 409],
    water: [399, 400, 401, 402, 403],
    fields: [420, 426, 432],
  },
};
export const texturesOfVersion = (version: number) => (version === 1 ? TABLES.first : TABLES.second);

/** From a level's most used texture of each family to its least, and then round again. */
const ROCKS: TextureName[] = ['rock', 'ore', 'rock', 'ice', 'rock', 'ore'];
const METALS: TextureName[] = ['plate', 'conduit', 'plate', 'tread', 'conduit', 'plate', 'hazard'];

/** Gives each texture number one of our textures, so that what matched in the level still matches. */
export function choosePalette(version: number, surfaces: readonly Surface[]): Map<number, TextureName> {
  const { rocks, lava, water } = texturesOfVersion(version);
  const uses = new Map<number, number>();
  for (const { texture } of surfaces) uses.set(texture, 1 + (uses.get(texture) ?? 0));
  const taken = { rocks: 0, metals: 0 };
  function textureFor(number: number): TextureName {
    if (lava.includes(number)) return 'lava';
    if (water.includes(number)) return 'ice';
    return number < rocks ? ROCKS[taken.rocks++ % ROCKS.length] : METALS[taken.metals++ % METALS.length];
  }
  return new Map([...uses].sort((a, b) => b[1] - a[1]).map(([number]) => [number, textureFor(number)]));
}
