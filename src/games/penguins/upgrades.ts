import type { Archetype, Weapon } from '../../../components/archetype';
import { DEGREE } from '../../math/trig';
import type { Item } from './ship/plan';

export type UpgradeName = 'barrel' | 'overclock' | 'armour' | 'boots' | 'mender' | 'seeker';

export interface Upgrade {
  name: UpgradeName;
  label: string;
  effect: string;
  cost: Partial<Record<Item, number>>;
  /** Whether it is fitted to the player's ship as well. */
  carries: boolean;
  /** What it makes of the player. Without this, a rule gives its effect. */
  refit?(player: Archetype): Archetype;
}

const regun = (change: (weapon: Weapon) => Partial<Weapon>) => (player: Archetype) => ({
  ...player,
  weapon: player.weapon && { ...player.weapon, ...change(player.weapon) },
});

const SEEKING = { cone: 14 * DEGREE, turnRate: 1.6 };

/** In the order of their keys, from `1`. */
export const UPGRADES: readonly Upgrade[] = [
  {
    name: 'barrel',
    label: 'Second barrel',
    effect: 'Twice as many bolts',
    cost: { scrap: 3, wire: 1 },
    carries: true,
    refit: regun(({ scatter }) => ({ scatter: scatter && { ...scatter, count: 2 * scatter.count } })),
  },
  {
    name: 'overclock',
    label: 'Overclock',
    effect: 'Fire half as fast again',
    cost: { cell: 3, chip: 2 },
    carries: true,
    refit: regun(({ reloadTicks }) => ({ reloadTicks: Math.round(reloadTicks / 1.5) })),
  },
  {
    name: 'armour',
    label: 'Armour',
    effect: 'Half as much health again',
    cost: { scrap: 4, wire: 1 },
    carries: true,
    refit: (player) => ({ ...player, health: 1.5 * (player.health ?? 0) }),
  },
  {
    name: 'boots',
    label: 'Spring boots',
    effect: 'Run faster, and jump twice as high',
    cost: { wire: 3, cell: 1 },
    carries: false,
    refit({ motor, ...player }) {
      if (motor?.kind !== 'walk') return { ...player, motor };
      const jumpSpeed = Math.SQRT2 * (motor.jumpSpeed ?? 0);
      return { ...player, motor: { ...motor, topSpeed: 1.3 * motor.topSpeed, jumpSpeed } };
    },
  },
  {
    name: 'mender',
    label: 'Mender',
    effect: 'Heal when out of fire',
    cost: { wire: 2, cell: 2, chip: 1 },
    carries: false,
  },
  {
    name: 'seeker',
    label: 'Seeker chip',
    effect: 'Bolts bend toward enemies',
    cost: { chip: 4, cell: 1 },
    carries: false,
    refit: regun(({ shots }) => ({ shots: shots.map((shot) => ({ ...shot, homing: SEEKING })) })),
  },
];

/** The player's archetype with some upgrades fitted. */
export function fitted(player: Archetype, names: readonly UpgradeName[]): Archetype {
  return UPGRADES.reduce(
    (made, { name, refit }) => (refit && names.includes(name) ? refit(made) : made),
    player,
  );
}
