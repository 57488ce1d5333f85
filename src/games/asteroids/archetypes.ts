import type { Archetype } from '../../../components/archetype';
import { DEGREE } from '../../math/trig';
import { ticksIn } from '../../sim/time';

const beam = { name: 'beam', side: 'player', radius: 0.6, harm: { damage: 1 } } satisfies Archetype;
const wideBeam = { ...beam, radius: 7, harm: { damage: 2 } } satisfies Archetype;

export const ship = {
  name: 'ship',
  side: 'player',
  radius: 2,
  atWall: 'slide',
  motor: { kind: 'turret', reach: 62 * DEGREE },
  health: 1,
  lives: 1,
  weapon: { shots: [beam, wideBeam], shotSpeed: Infinity, reloadTicks: ticksIn(0.25) },
} satisfies Archetype;

/** Its shields are its health, which comes from the difficulty. */
export const stormShip = {
  ...ship,
  weapon: { ...ship.weapon, heat: { eachShot: 0.15, lostEachSecond: 0.33 } },
} satisfies Archetype;

export const SHAPES = [
  'teapot',
  'cylinder',
  'cone',
  'dodecahedron',
  'teacup',
  'torus-knot',
  'sugar-cube',
  'spoon',
] as const;
export type Shape = (typeof SHAPES)[number];

/** Units. */
export const RADII = [4.5, 5.5, 6.5, 8] as const;

export function asteroid(name: string, radius: number): Archetype {
  return { name, side: 'enemy', radius, atWall: 'slide', health: 1, harm: { damage: 1 }, points: 1 };
}

/** It takes several hits, and then splits into shards. */
export function boulder(name: Shape): Archetype {
  return { ...asteroid(name, BOULDER_RADIUS), health: 3 };
}
export const BOULDER_RADIUS = 14;
export const SHARD_RADIUS = 4;

export const POWER_UPS = ['shield', 'coolant', 'overdrive'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

/** It is taken by shooting it. */
export function powerUp(name: PowerUp): Archetype {
  return { name, side: 'enemy', radius: 7, atWall: 'slide', health: 1 };
}

/** Its health comes from the difficulty. No shield can take it. */
export const giantTeapot = {
  name: 'giant-teapot',
  side: 'enemy',
  radius: 34,
  atWall: 'slide',
  health: 1,
  harm: { damage: Infinity, everyTicks: ticksIn(1) },
  points: 50,
} satisfies Archetype;
