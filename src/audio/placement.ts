import { type ReadonlyQuat, toLocal } from '../math/rotation';
import { lerp } from '../math/scalar';
import { FORWARD, type ReadonlyVec3, RIGHT, vec3, vector } from '../math/vector';

/** Units within which a sound is at full strength. It halves with each doubling of distance beyond. */
const FULL_STRENGTH_RANGE = 30;
/** Units within which a sound drifts to the middle, so that it does not flip as it passes through. */
const HEAD_RADIUS = 2;
/** A sound in one ear alone is unpleasant in headphones. */
const WIDEST_PAN = 0.8;
const CLEAR_HERTZ = 14_000;
const BEHIND_HERTZ = 3000;

export interface Listener {
  position: ReadonlyVec3;
  facing: ReadonlyQuat;
}

export interface Placement {
  gain: number;
  /** From -1 on the left to 1 on the right. */
  pan: number;
  /** In hertz. Sounds grow duller behind the listener and far away. */
  cutoff: number;
}

const local = vector();

/** How a sound at a point is heard. Web Audio's own listener differs between browsers, so it goes unused. */
export function placementOf(at: ReadonlyVec3, { position, facing }: Listener): Placement {
  toLocal(local, vec3.subtract(local, at, position), facing);
  const distance = Math.max(vec3.length(local), HEAD_RADIUS);
  const gain = Math.min(1, FULL_STRENGTH_RANGE / distance);
  const behind = Math.max(0, -vec3.dot(local, FORWARD) / distance);
  return {
    gain,
    pan: (WIDEST_PAN * vec3.dot(local, RIGHT)) / distance,
    cutoff: lerp(CLEAR_HERTZ, BEHIND_HERTZ, behind) * Math.sqrt(gain),
  };
}
