import { vec3 } from '../math/vector';
import type { Colour } from './lighting';

/** Seconds. Two flashes a second leave room for a slow pulse in the scene, within the safe limit of three. */
const FLASH_GAP = 0.5;

/** A colour that floods in from the edges of the screen. */
export interface Wash {
  /** Red, green, blue and strength. */
  readonly shown: number[];
  /** Call it on each frame, with a strength from 0 to 1. A flash that comes too soon after the last has to wait. */
  set(colour: Colour, strength: number, seconds: number): void;
}

export function createWash(): Wash {
  const shown = [0, 0, 0, 0];
  let sinceFlash = Infinity;
  let isRising = false;

  return {
    shown,
    set(colour, strength, seconds) {
      sinceFlash += seconds;
      const isRecoloured = vec3.squaredDistance(colour, shown) > 0;
      const flashes = isRecoloured || strength > shown[3];
      if (flashes && (sinceFlash >= FLASH_GAP || (isRising && !isRecoloured))) {
        vec3.copy(shown, colour)[3] = strength;
        sinceFlash = 0;
        isRising = true;
      } else {
        shown[3] = Math.min(strength, shown[3]);
        isRising = false;
      }
    },
  };
}
