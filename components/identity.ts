import type { Archetype } from './archetype';
import { boxedColumn, dataColumn } from './columns';

export type Entity = number;

/** An entity's id joined to its serial, so that it never mistakes a later user of that id for it. */
export type Reference = number;

/** No entity has this id, and it is a reference to nothing. */
export const NOBODY = 0;

export function identityComponents(capacity: number) {
  return {
    Identity: {
      archetype: dataColumn<Archetype>(capacity),
      radius: boxedColumn(capacity),
      /** Counts up with each spawn. */
      serial: new Uint32Array(capacity),
      spawnTick: new Uint32Array(capacity),
    },
    Lifetime: { ticksLeft: new Int32Array(capacity) },
    /** It is removed at the end of this tick. */
    Doomed: {},
    /** It neither thinks, moves nor collides. */
    Asleep: {},
  };
}
