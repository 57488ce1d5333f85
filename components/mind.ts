import type { Vec3 } from '../src/math/vector';
import { dataColumn } from './columns';
import type { Reference } from './identity';

/** A job that takes time. Each ends by itself when it is done, or at `untilTick`. */
export type Order = {
  untilTick: number;
  /** The commander who gave it. It lapses if they die. */
  from?: Reference;
} & (
  | { type: 'goTo'; point: Vec3; firing: boolean }
  | { type: 'ram'; target: Reference; haste: number }
  | { type: 'travel'; cell: number }
  | { type: 'destroy'; target: Reference; range: number; weaves?: boolean }
  | { type: 'getBehind'; target: Reference; range: number; haste: number }
  | { type: 'attackRun'; target: Reference; range: number }
  | { type: 'swingBehind'; target: Reference; range: number; haste: number }
  | { type: 'breakAway'; direction: Vec3 }
  | { type: 'guard'; target: Reference; range: number }
  | { type: 'sleep' }
  | { type: 'dodge'; direction: Vec3; haste: number }
  | { type: 'gather'; point: Vec3 }
  | { type: 'poise'; point: Vec3; target: Reference }
  | { type: 'lurk'; point: Vec3; target: Reference; pounce: { ticks: number; haste: number } }
);

export type OrderTo<Type> = Extract<Order, { type: Type }>;

export type SquadCommand = 'guard' | 'flank' | 'regroup';

export function mindComponents(capacity: number) {
  return {
    Mind: {
      /** The first is the one being carried out. */
      orders: dataColumn<Order[]>(capacity),
      /** Minds with the same number act together. */
      squad: new Uint32Array(capacity),
      /** Whom it last chose to fight. */
      opponent: new Float64Array(capacity),
      /** It has no reflexes, and gives no command, before this tick. */
      alertTick: new Uint32Array(capacity),
    },
  };
}
