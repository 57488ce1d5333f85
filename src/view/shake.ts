import { type Quat, turn } from '../math/rotation';
import { easing } from './poses';
import type { Frame } from './presentation';

const FADE_RATE = 6;
const RADIANS = 0.022;

export interface Shake {
  /** `strength` 1 is a hard knock. */
  knock(strength: number): void;
  /** Jolts a camera's rotation for this frame, unless the player has asked for less motion. */
  apply(facing: Quat, frame: Frame): Quat;
}

export function createShake(): Shake {
  let shaking = 0;
  return {
    knock(strength) {
      shaking = Math.max(shaking, strength);
    },
    apply(facing, { seconds, clock, shake }) {
      shaking *= 1 - easing(FADE_RATE, seconds);
      const jolt = shake ? shaking * RADIANS : 0;
      return turn(
        facing,
        facing,
        jolt * Math.sin(clock * 71),
        jolt * Math.sin(clock * 59),
        jolt * Math.sin(clock * 43),
      );
    },
  };
}
