import type { Archetype, Weapon } from '../../../components/archetype';
import { DEGREE } from '../../math/trig';
import { ticksIn } from '../../sim/time';
import { DUCK_REACH } from './duck-shape';

export const drake = {
  name: 'drake',
  side: 'enemy',
  radius: 0.8,
  shapeReach: DUCK_REACH,
  atWall: 'slide',
  health: 1,
  motor: { kind: 'flock', cruiseSpeed: 11, panicSpeed: 22, spacing: 2.2, range: 6 },
} satisfies Archetype;
export const hen = { ...drake, name: 'hen' } satisfies Archetype;

export const fallenDrake = {
  name: 'fallen-drake',
  side: 'neutral',
  radius: 0.4,
  atWall: 'bounce',
  motor: { kind: 'ballistic', gravity: 16 },
  lifeTicks: ticksIn(20),
} satisfies Archetype;
export const fallenHen = { ...fallenDrake, name: 'fallen-hen' } satisfies Archetype;

const bullet = { name: 'bullet', side: 'player', radius: 0, harm: { damage: 1 } } satisfies Archetype;
/** Only a cheat loads these. */
const cannonball = { ...bullet, radius: 1.5 } satisfies Archetype;

/** Its bullets fly on through the ducks that they kill, so it does more as the flocks thicken. */
export const gatling = {
  shots: [bullet, cannonball],
  shotSpeed: Infinity,
  reloadTicks: 3,
  scatter: { count: 8, angle: 1.3 * DEGREE, range: 260 },
} satisfies Weapon;

export const blunderbuss = {
  ...gatling,
  reloadTicks: ticksIn(0.8),
  scatter: { count: 150, angle: 7 * DEGREE, range: 55 },
  stops: true,
} satisfies Weapon;

/** Units from a shell to the middle of a duck: it bursts within the first, and kills within the second. */
const FUSE_RADIUS = 2.5;
export const BURST_RADIUS = 8.5;

export const shell = {
  name: 'shell',
  side: 'player',
  radius: 0.3,
  atWall: 'stop',
  lifeTicks: ticksIn(3),
  blast: { radius: BURST_RADIUS - drake.radius, fuse: FUSE_RADIUS - drake.radius, damage: 1 },
} satisfies Archetype;

export const flak = { shots: [shell, shell], shotSpeed: 55, reloadTicks: ticksIn(1.5) } satisfies Weapon;

/** In the order of the number keys. */
export const WEAPON_NAMES = ['gatling', 'blunderbuss', 'flak'] as const;

/** Its radius is the height of its eye. */
export const hunter = {
  name: 'hunter',
  side: 'player',
  radius: 1.7,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 18, agility: 6, turnRate: 0, drift: 0, upright: true },
  weapon: gatling,
  otherWeapons: [blunderbuss, flak],
} satisfies Archetype;

export const dog = { name: 'dog', side: 'neutral', radius: 0.7, atWall: 'slide' } satisfies Archetype;
