import type { Supplies } from './archetype';
import { dataColumn } from './columns';

export function combatComponents(capacity: number) {
  return {
    Health: {
      left: new Float64Array(capacity),
      full: new Float64Array(capacity),
      /** Hits glance off before this tick. Infinity makes armour. */
      safeUntilTick: new Float64Array(capacity),
    },
    Lives: { left: new Uint16Array(capacity), lostTick: new Uint32Array(capacity) },
    Harmful: {
      /** Infinity once it is used up. */
      readyTick: new Float64Array(capacity),
    },
    /** It pushes, harms, gives or collects by touch. Two things without this never meet. */
    Toucher: {},
    /** Its mass is infinite, so fliers steer round it. */
    Obstacle: {},
    Gun: {
      readyTick: new Uint32Array(capacity),
      /** From 1 to the number of the weapon's shots. */
      power: new Uint8Array(capacity),
      /** 0 for its first weapon, and from 1 for its others. */
      choice: new Uint8Array(capacity),
      heat: new Float64Array(capacity),
      jammed: new Uint8Array(capacity),
    },
    /** A second trigger, for missiles. */
    Launcher: { readyTick: new Uint32Array(capacity), choice: new Uint8Array(capacity) },
    Stock: { supplies: dataColumn<Supplies>(capacity) },
    Homing: {},
    Explosive: {},
    Shot: {
      /** A reference to whoever fired it. */
      owner: new Float64Array(capacity),
    },
  };
}
