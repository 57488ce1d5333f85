import type { Archetype, Gift } from '../../../components/archetype';
import type { PickupKind } from '../../formats/mine/schema';

/** One that is worth points is taken even by a ship with no room for it. */
const GIFTS: Record<PickupKind, [Gift, points?: number]> = {
  shield: [{ health: 30 }],
  energy: [{ supplies: { energy: 30 } }],
  laser: [{ power: 1 }, 200],
  riveter: [{ supplies: { riveter: 1, energy: 20 } }, 200],
  plasma: [{ supplies: { plasma: 1, energy: 20 } }, 200],
  rockets: [{ supplies: { rockets: 4 } }],
  seekers: [{ supplies: { seekers: 4 } }],
  flares: [{ supplies: { flares: 10 } }],
  life: [{ lives: 1 }, 500],
  miner: [{ supplies: { miners: 1 } }, 1000],
  'blue-key': [{ supplies: { 'blue-key': 1 } }, 300],
  'yellow-key': [{ supplies: { 'yellow-key': 1 } }, 300],
  'red-key': [{ supplies: { 'red-key': 1 } }, 300],
};

export const PICKUPS = Object.fromEntries(
  Object.entries(GIFTS).map(([name, [gift, points]]) => [
    name,
    { name, side: 'neutral', radius: 2.4, gift, points },
  ]),
) as Record<PickupKind, Archetype>;
