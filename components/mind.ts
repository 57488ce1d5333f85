import type { Vec3 } from '../src/math/vector';
import { dataColumn } from './columns';
import type { Reference } from './identity';

/** A job that takes time. Each ends by itself when it is done, or at `untilTick`. */
export type Order = { untilTick: number } & (
  | { type: 'goTo'; point: Vec3; firing: boolean }
  | { type: 'ram'; target: Reference; haste: number }
  | { type: 'snipe'; target: Reference; range: number }
  | { type: 'dodge'; direction: Vec3; haste: number }
  | { type: 'gather'; point: Vec3 }
  | { type: 'poise'; point: Vec3; target: Reference }
  | { type: 'lurk'; point: Vec3; target: Reference; pounce: { ticks: number; haste: number } }
);

export function mindComponents(capacity: number) {
  return {
    Mind: {
      /** The first is the one being carried out. */
      orders: dataColumn<Order[]>(capacity),
      /** Minds with the same number act together. */
      squad: new Uint32Array(capacity),
      /** It has no reflexes before this tick. */
      alertTick: new Uint32Array(capacity),
    },
  };
}
