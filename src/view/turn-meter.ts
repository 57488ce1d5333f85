import { forwardOf, type ReadonlyQuat, toLocal } from '../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
import { easing } from './poses';

/** The share of the way, each second, that the reading moves toward the true rate. */
const RESPONSE = 7;

/** Gives a function, to call on each frame, that tells how fast a nose swings left and up, in radians a second. */
export function createTurnMeter(
  start: ReadonlyQuat,
): (facing: ReadonlyQuat, seconds: number) => ReadonlyVec3 {
  const lastAhead = forwardOf(vector(), start);
  const swing = vector();
  const turning = vector();
  return (facing, seconds) => {
    toLocal(swing, vec3.subtract(swing, forwardOf(swing, facing), lastAhead), facing);
    forwardOf(lastAhead, facing);
    if (seconds > 0)
      vec3.lerp(turning, turning, vec3.scale(swing, swing, 1 / seconds), easing(RESPONSE, seconds));
    return turning;
  };
}
