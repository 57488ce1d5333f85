import type { Archetype, Weapon } from '../../../../components/archetype';
import { DEGREE } from '../../../math/trig';
import { ticksIn } from '../../../sim/time';
import { EYE_HEIGHT, ITEMS, type Item } from './plan';

/** Units a second, each second. */
const GRAVITY = 22;

export const bolt = {
  name: 'bolt',
  side: 'player',
  radius: 0.15,
  mass: 0.06,
  atWall: 'stop',
  harm: { damage: 1 },
  lifeTicks: ticksIn(0.6),
} satisfies Archetype;

const shotgun = {
  shots: [bolt],
  shotSpeed: 70,
  reloadTicks: ticksIn(0.7),
  scatter: { count: 6, angle: 6 * DEGREE },
} satisfies Weapon;

/** Its position is its eye. Upgrades make altered copies of it, so know it by its name. */
export const rescuer = {
  name: 'rescuer',
  side: 'player',
  radius: 0.7,
  mass: 4,
  atWall: 'slide',
  motor: {
    kind: 'walk',
    topSpeed: 6,
    agility: 12,
    turnRate: 0,
    height: EYE_HEIGHT,
    stride: 2.4,
    gravity: GRAVITY,
    jumpSpeed: 8,
    boost: 1.6,
  },
  health: 100,
  lives: 3,
  weapon: shotgun,
  stock: { start: {}, most: {} },
} satisfies Archetype;

export const medkit = {
  name: 'medkit',
  side: 'neutral',
  radius: 0.7,
  gift: { health: 20 },
} satisfies Archetype;

const turretBolt = {
  name: 'turret-bolt',
  side: 'enemy',
  radius: 0.25,
  mass: 0.1,
  atWall: 'stop',
  harm: { damage: 6 },
  lifeTicks: ticksIn(2.5),
} satisfies Archetype;

/** The head of a turret, which stands on a post at the height of the eye. */
export const turret = {
  name: 'turret',
  side: 'enemy',
  radius: 0.95,
  mass: Infinity,
  atWall: 'slide',
  motor: { kind: 'turret', reach: Math.PI, turnRate: 3.5 },
  health: 10,
  weapon: { shots: [turretBolt], shotSpeed: 24, reloadTicks: ticksIn(0.9) },
  behaviour: { kind: 'sniper', range: 30, sight: 20 },
  points: 100,
  drop: { archetype: medkit, chance: 0.2 },
} satisfies Archetype;

export const crate = {
  name: 'crate',
  side: 'neutral',
  radius: 1,
  box: [1, 1, 1],
  mass: 2,
  atWall: 'slide',
  motor: { kind: 'ballistic', gravity: GRAVITY },
} satisfies Archetype;

/** Each is named for its kind. They have no `gift`, since `useHands` picks them up. */
export const items = Object.fromEntries(
  ITEMS.map((name) => [name, { name, side: 'neutral', radius: 0.5, points: 25 }]),
) as Record<Item, Archetype>;

export const cage = {
  name: 'cage',
  side: 'neutral',
  radius: 1.2,
  box: [1.2, 1.2, 1.2],
  mass: Infinity,
} satisfies Archetype;

export const penguin = {
  name: 'penguin',
  side: 'player',
  radius: 0.55,
  mass: 1,
  atWall: 'slide',
  motor: { kind: 'walk', topSpeed: 6, agility: 8, turnRate: 7, height: 0.6, stride: 0.9, gravity: GRAVITY },
} satisfies Archetype;

/** What a freed penguin throws at turrets. */
export const sardine = {
  name: 'sardine',
  side: 'player',
  radius: 0.3,
  mass: 0.06,
  atWall: 'stop',
  harm: { damage: 2 },
  lifeTicks: ticksIn(1.2),
} satisfies Archetype;

/** A penguin that is still in its cage. */
export const captive = { name: 'penguin', side: 'neutral', radius: penguin.radius } satisfies Archetype;

/** The way out, at the middle of its blank and facing into the room. */
export const hatch = { name: 'hatch', side: 'neutral', radius: 2.5 } satisfies Archetype;
