import type { Archetype, Weapon } from '../../../components/archetype';
import { DEGREE } from '../../math/trig';
import { ticksIn } from '../../sim/time';

/** No shot outlives the 170 units within which robots are awake. */
const shot = (name: string, radius: number, damage: number, seconds: number) =>
  ({
    name,
    side: 'player',
    radius,
    atWall: 'stop',
    harm: { damage },
    lifeTicks: ticksIn(seconds),
  }) satisfies Archetype;

export const laser = {
  shots: [2, 2.6, 3.2, 3.8].map((damage) => shot('laser-bolt', 0.5, damage, 1.4)),
  shotSpeed: 115,
  reloadTicks: 12,
  aimAssist: 2.5 * DEGREE,
  cost: { energy: 0.25 },
} satisfies Weapon;

const riveter = {
  shots: [shot('rivet', 0.3, 1.6, 0.6)],
  shotSpeed: 190,
  reloadTicks: 5,
  scatter: { count: 1, angle: 3 * DEGREE },
  aimAssist: 1.5 * DEGREE,
  needs: 'riveter',
  cost: { energy: 0.25 },
} satisfies Weapon;

const plasma = {
  shots: [{ ...shot('plasma-ball', 0.9, 5, 2.2), blast: { radius: 5, damage: 4 } }],
  shotSpeed: 70,
  reloadTicks: 22,
  aimAssist: 2.5 * DEGREE,
  needs: 'plasma',
  cost: { energy: 1.5 },
} satisfies Weapon;

const rocket = {
  shots: [{ ...shot('rocket', 0.6, 12, 2), blast: { radius: 9, damage: 12 } }],
  shotSpeed: 80,
  reloadTicks: ticksIn(0.7),
  aimAssist: 2.5 * DEGREE,
  cost: { rockets: 1 },
} satisfies Weapon;

const seeker = {
  shots: [
    {
      ...shot('seeker', 0.6, 10, 2.8),
      blast: { radius: 5, damage: 7 },
      homing: { cone: 50 * DEGREE, turnRate: 3.2 },
    },
  ],
  shotSpeed: 58,
  reloadTicks: ticksIn(0.7),
  cost: { seekers: 1 },
} satisfies Weapon;

export const flare = {
  shots: [{ name: 'flare', side: 'neutral', radius: 0.3, atWall: 'stop', lifeTicks: ticksIn(5) }],
  shotSpeed: 45,
  reloadTicks: ticksIn(0.5),
  cost: { flares: 1 },
} satisfies Weapon;

export const stuckFlare = {
  name: 'stuck-flare',
  side: 'neutral',
  radius: 0.3,
  lifeTicks: ticksIn(30),
} satisfies Archetype;

/** In the order of the number keys. */
export const GUN_NAMES = ['laser', 'riveter', 'plasma'] as const;
export const MISSILE_NAMES = ['rockets', 'seekers'] as const;

export const ship = {
  name: 'ship',
  side: 'player',
  radius: 1.9,
  mass: 3,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 26, agility: 2.8, turnRate: 0, drift: 0, boost: 1.7 },
  health: 100,
  lives: 3,
  weapon: laser,
  otherWeapons: [riveter, plasma],
  missiles: [rocket, seeker],
  stock: {
    start: { energy: 100, rockets: 3, seekers: 0, flares: 10 },
    most: { energy: 100, rockets: 20, seekers: 20, flares: 30, riveter: 1, plasma: 1 },
  },
} satisfies Archetype;
