import type { Archetype, Weapon } from '../../../../components/archetype';
import { DEGREE } from '../../../math/trig';
import { ticksIn } from '../../../sim/time';

const laser = {
  name: 'laser',
  side: 'player',
  radius: 0.7,
  mass: 0.001,
  atWall: 'stop',
  harm: { damage: 1 },
  lifeTicks: ticksIn(0.9),
} satisfies Archetype;

export const cannon = {
  shots: [laser],
  shotSpeed: 240,
  reloadTicks: 14,
  scatter: { count: 1, angle: 0.6 * DEGREE },
  aimAssist: 2 * DEGREE,
} satisfies Weapon;

/** The player's ship. Upgrades make altered copies of it, so know it by its name. */
export const skiff = {
  name: 'skiff',
  side: 'player',
  radius: 2,
  mass: 3,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 36, agility: 4, turnRate: 0, drift: 1, boost: 1.9, cruises: true },
  health: 100,
  lives: 3,
  weapon: cannon,
} satisfies Archetype;

export const repairKit = {
  name: 'repair-kit',
  side: 'neutral',
  radius: 5,
  gift: { health: 30 },
  lifeTicks: ticksIn(25),
} satisfies Archetype;

const enemyLaser = {
  ...laser,
  name: 'enemy-laser',
  side: 'enemy',
  harm: { damage: 5 },
  lifeTicks: ticksIn(1.6),
} satisfies Archetype;

const fighter = {
  side: 'enemy',
  mass: 3,
  atWall: 'slide',
  drop: { archetype: repairKit, chance: 0.25 },
} satisfies Partial<Archetype>;

const engine = { kind: 'fly', agility: 3, drift: 1, cruises: true } as const;

const gun = (reloadSeconds: number): Weapon => ({
  shots: [enemyLaser],
  shotSpeed: 120,
  reloadTicks: ticksIn(reloadSeconds),
  scatter: { count: 1, angle: 1.5 * DEGREE },
});

/** It comes straight at the player. */
export const orca = {
  ...fighter,
  name: 'orca',
  radius: 4,
  motor: { ...engine, topSpeed: 32, turnRate: 1.2 },
  health: 26,
  weapon: gun(0.45),
  behaviour: { kind: 'fighter', range: 130 },
  points: 200,
} satisfies Archetype;

/** It swings wide, and attacks from behind. */
export const seal = {
  ...fighter,
  name: 'seal',
  radius: 3.4,
  motor: { ...engine, topSpeed: 36, turnRate: 1.6 },
  health: 20,
  weapon: gun(0.55),
  behaviour: { kind: 'fighter', range: 100, flanks: { range: 60, haste: 0.6 } },
  points: 300,
} satisfies Archetype;

/** It jinks out of the way of shots. */
export const skua = {
  ...fighter,
  name: 'skua',
  radius: 3,
  motor: { ...engine, topSpeed: 38, agility: 6, turnRate: 1.8 },
  health: 14,
  weapon: gun(0.7),
  behaviour: { kind: 'fighter', range: 110, dodges: { haste: 1.6, restTicks: ticksIn(1) } },
  points: 400,
} satisfies Archetype;

export const RAIDERS: readonly Archetype[] = [orca, seal, skua];
/** They come without end, so they are worth nothing. */
export const ESCORTS: readonly Archetype[] = RAIDERS.map((raider) => ({ ...raider, points: 0 }));
export const FIGHTERS = [...RAIDERS, ...ESCORTS];

/** Pieces of three sizes, which stay where they are. */
export const DEBRIS = [6, 10, 16].map(
  (radius): Archetype => ({
    name: 'debris',
    side: 'wild',
    radius,
    mass: Infinity,
    harm: { damage: 6, everyTicks: ticksIn(1) },
  }),
);

/** It rises from the hull for the finale. */
export const hullGun = {
  name: 'hull-gun',
  side: 'enemy',
  radius: 4,
  mass: Infinity,
  atWall: 'slide',
  motor: { kind: 'turret', reach: Math.PI, turnRate: 2 },
  health: 10,
  weapon: gun(1.6),
  behaviour: { kind: 'sniper', range: 120, sight: 180 },
  points: 300,
} satisfies Archetype;

/** The final target. Its health comes from the difficulty, and hits glance off until the last wave is beaten. */
export const reactor = {
  name: 'reactor',
  side: 'enemy',
  radius: 13,
  mass: Infinity,
  health: 1,
  // It burns whoever would park against it.
  harm: { damage: 25, everyTicks: ticksIn(0.5) },
  points: 5000,
} satisfies Archetype;
