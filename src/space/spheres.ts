import { type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';

const offset = vector();

/**
 * How many times `move` a point travels before it is within `radius` of a centre:
 * 0 if it already is, and Infinity if it never will be. With a unit `move`, this is a ray's distance.
 */
export function timeToReach(
  from: ReadonlyVec3,
  move: ReadonlyVec3,
  centre: ReadonlyVec3,
  radius: number,
): number {
  vec3.subtract(offset, centre, from);
  const outside = vec3.squaredLength(offset) - radius * radius;
  if (outside <= 0) return 0;
  const closing = vec3.dot(offset, move);
  const discriminant = closing * closing - vec3.squaredLength(move) * outside;
  return closing <= 0 || discriminant < 0 ? Infinity : outside / (closing + Math.sqrt(discriminant));
}

/** Where to aim a shot so that it meets a target which keeps its velocity. */
export function leadPoint(
  out: Vec3,
  from: ReadonlyVec3,
  shotSpeed: number,
  target: ReadonlyVec3,
  velocity: ReadonlyVec3,
): Vec3 {
  vec3.scaleAndAdd(offset, target, velocity, vec3.distance(from, target) / shotSpeed);
  return vec3.scaleAndAdd(out, target, velocity, vec3.distance(from, offset) / shotSpeed);
}
