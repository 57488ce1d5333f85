import { lerp } from '../math/scalar';

/** How much a small push is worth, against a straight line from rest to full. */
const FINE_GAIN = 0.3;
/** Many sticks never quite reach their rim. */
const FULL_PUSH = 0.95;

/**
 * How far a stick is pushed up, left, down and right, each from 0 to 1, given `x` to the right and `y` down.
 * The dead zone is round, so no direction snaps to an axis, and the push grows from nothing at its edge.
 */
export function stickPushes(x: number, y: number, deadZone: number): number[] {
  const length = Math.hypot(x, y);
  const past = Math.min(1, (length - deadZone) / (FULL_PUSH - deadZone));
  const scale = past > 0 ? (past * lerp(FINE_GAIN, 1, past)) / length : 0;
  return [-y, -x, y, x].map((way) => Math.max(0, way * scale));
}
