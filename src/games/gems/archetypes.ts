import type { Archetype } from '../../../components/archetype';
import { ticksIn } from '../../sim/time';

const motor = { kind: 'fly', topSpeed: 20, agility: 3, turnRate: 3, drift: 0 } as const;
const body = { radius: 1, mass: 1, atWall: 'slide', motor } as const;

export const virus = { ...body, name: 'virus', side: 'player', health: 3, lives: 1 } satisfies Archetype;
export const gem = { name: 'gem', side: 'neutral', radius: 2.5, gift: {}, points: 1 } satisfies Archetype;
export const antibody = {
  ...body,
  name: 'antibody',
  side: 'enemy',
  harm: { damage: 1, everyTicks: ticksIn(2) },
  behaviour: { kind: 'chaser', haste: 0.4 },
} satisfies Archetype;
