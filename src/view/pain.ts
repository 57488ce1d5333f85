import { lerp } from '../math/scalar';
import type { World } from '../sim/world';
import { easing } from './poses';

/** The strength of the wash that tells the player of harm. */
export interface Pain {
  /** Call it after each tick. It tells whether the player was hurt. */
  react(): boolean;
  /** Lets time pass, and gives the strength. `ache` is the strength that it settles to. */
  after(seconds: number, ache?: number): number;
}

/** `jolt` is the strength just after a blow, and `recovery` the share of the way back for each second. */
export function createPain(world: World, { jolt, recovery }: { jolt: number; recovery: number }): Pain {
  let strength = 0;
  return {
    react() {
      const isHurt = world.events.some(({ type, entity }) => type === 'hurt' && entity === world.player);
      if (isHurt) strength = jolt;
      return isHurt;
    },
    after(seconds, ache = 0) {
      strength = lerp(strength, ache, easing(recovery, seconds));
      return strength;
    },
  };
}
