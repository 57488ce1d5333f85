import { type ReadonlyQuat, toLocal } from '../math/rotation';
import { lerp } from '../math/scalar';
import { FORWARD, type ReadonlyVec3, RIGHT, UP, vec3, vector } from '../math/vector';

/** Units within which a sound is at full strength. It halves with each doubling of distance beyond. */
const FULL_STRENGTH_RANGE = 30;
/** Units within which a sound drifts to the middle, so that it does not flip as it passes through. */
const HEAD_RADIUS = 2;
/** A sound in one ear alone is unpleasant in headphones. */
const WIDEST_PAN = 0.8;
const CLEAR_HERTZ = 14_000;
const BEHIND_HERTZ = 3000;

/** Cosines of the half angles of the cones that count as ahead, about 25°, and as behind, about 45°. */
const CONE = { ahead: 0.9, behind: 0.7 };

export type Direction = 'ahead' | 'behind' | 'left' | 'right' | 'above' | 'below';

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

/** The way to turn to face a sound. One at the listener's own head has none. */
export function directionOf(at: ReadonlyVec3, { position, facing }: Listener): Direction | undefined {
  toLocal(local, vec3.subtract(local, at, position), facing);
  if (vec3.length(local) < HEAD_RADIUS) return undefined;
  vec3.normalize(local, local);
  const [right, up, ahead] = [RIGHT, UP, FORWARD].map((axis) => vec3.dot(local, axis));
  if (ahead > CONE.ahead) return 'ahead';
  if (-ahead > CONE.behind) return 'behind';
  if (Math.abs(up) > Math.abs(right)) return up > 0 ? 'above' : 'below';
  return right > 0 ? 'right' : 'left';
}
