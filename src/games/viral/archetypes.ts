import type { Archetype, Weapon } from '../../../components/archetype';
import { DEGREE } from '../../math/trig';
import { ticksIn } from '../../sim/time';

export const gem = {
  name: 'gem',
  side: 'neutral',
  radius: 2.4,
  gift: { lives: 1 },
  points: 250,
} satisfies Archetype;

export const doughnut = {
  name: 'doughnut',
  side: 'neutral',
  radius: 2.4,
  gift: { power: 1 },
  points: 250,
} satisfies Archetype;

/** One for each level of injection power. */
export const injections = [0, 1, 2, 3, 4].map(
  (boost): Archetype => ({
    name: 'injection',
    side: 'player',
    radius: 0.35 + 0.15 * boost,
    atWall: 'stop',
    harm: { damage: 1 + 0.25 * boost },
    lifeTicks: ticksIn(1.9),
  }),
);

export const needle = {
  shots: injections,
  shotSpeed: 80,
  reloadTicks: 10,
  mostInFlight: 10,
  aimAssist: 3 * DEGREE,
} satisfies Weapon;

export const virus = {
  name: 'virus',
  side: 'player',
  radius: 1,
  mass: 2,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 13, agility: 3.2, turnRate: 0, drift: 0.4 },
  health: 100,
  lives: 3,
  weapon: needle,
} satisfies Archetype;

export const tCell = {
  name: 't-cell',
  side: 'enemy',
  radius: 1.5,
  mass: 1.5,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 13, agility: 3, turnRate: 4, drift: 0.2 },
  health: 2,
  harm: { damage: 10, everyTicks: ticksIn(2) },
  behaviour: { kind: 'swarmer', range: 40, waitTicks: ticksIn(1.3), haste: 2 },
  points: 100,
} satisfies Archetype;

export const macrophage = {
  name: 'macrophage',
  side: 'enemy',
  radius: 2.9,
  mass: 9,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 9, agility: 1.8, turnRate: 2, drift: 0.3 },
  health: 12,
  harm: { damage: 22, everyTicks: ticksIn(1.6) },
  behaviour: { kind: 'chaser', haste: 1.3 },
  points: 300,
  drop: { archetype: doughnut, chance: 0.08 },
} satisfies Archetype;

export const net = {
  name: 'net',
  side: 'enemy',
  radius: 2.3,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 0, agility: 0.8, turnRate: 0, drift: 0.7 },
  health: 2,
  harm: { damage: 10, snareTicks: ticksIn(2) },
  lifeTicks: ticksIn(16),
} satisfies Archetype;

export const neutrophil = {
  name: 'neutrophil',
  side: 'enemy',
  radius: 2,
  mass: 3,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 8, agility: 2, turnRate: 2.5, drift: 0.2 },
  health: 9,
  weapon: { shots: [net], shotSpeed: 4, reloadTicks: ticksIn(1.8), mostInFlight: 7 },
  behaviour: { kind: 'trapper', range: 48 },
  points: 250,
} satisfies Archetype;

export const antibody = {
  name: 'antibody',
  side: 'enemy',
  radius: 1.4,
  mass: 0.7,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 13, agility: 7, turnRate: 5, drift: 0.2 },
  health: 2,
  harm: { damage: 6, everyTicks: ticksIn(2.4) },
  behaviour: { kind: 'evader', haste: 2.2, restTicks: ticksIn(1) },
  points: 150,
} satisfies Archetype;

/** Slow enough to fly round, and frail enough to shoot down. */
export const dose = {
  name: 'dose',
  side: 'enemy',
  radius: 0.55,
  atWall: 'stop',
  health: 1,
  harm: { damage: 8 },
  lifeTicks: ticksIn(4),
} satisfies Archetype;

export const aciclovir = {
  name: 'aciclovir',
  side: 'enemy',
  radius: 1.8,
  mass: 1,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 8, agility: 2.5, turnRate: 2.5, drift: 0.2 },
  health: 6,
  weapon: { shots: [dose], shotSpeed: 26, reloadTicks: ticksIn(1.7) },
  behaviour: { kind: 'sniper', range: 42 },
  points: 200,
} satisfies Archetype;

export const ENEMIES: readonly Archetype[] = [antibody, macrophage, aciclovir, neutrophil, tCell];

export const cytokine = { ...dose, name: 'cytokine', radius: 1.1, harm: { damage: 9 } } satisfies Archetype;

export const guardAtom = {
  name: 'guard-atom',
  side: 'enemy',
  radius: 2.8,
  mass: 40,
  atWall: 'slide',
  health: 1,
  harm: { damage: 15, everyTicks: ticksIn(1) },
  points: 500,
} satisfies Archetype;

/** Its health, and so its guards', comes from the difficulty. */
export const interferon = {
  name: 'interferon',
  side: 'enemy',
  radius: 10,
  mass: 2000,
  atWall: 'slide',
  motor: { kind: 'fly', topSpeed: 8, agility: 3, turnRate: 1.5, drift: 0 },
  health: 1,
  harm: { damage: 45, everyTicks: ticksIn(2) },
  points: 10_000,
} satisfies Archetype;
