import { type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';

// A box here is centred on the origin, lies along its axes, and is given by its half sizes.

/** Units. What clips an edge by less slides over it, so that boxes laid side by side make one floor. */
const SEAM = 0.02;
/** Units within which a sphere has reached a box. */
const REACHED = 1e-9;
/** A path that only grazes an edge halves its distance with each step. */
const MOST_STEPS = 64;

const point = vector();
const outside = vector();

/** The way to a point from the nearest point of a box. */
function offsetFromBox(out: Vec3, at: ReadonlyVec3, half: ReadonlyVec3): Vec3 {
  for (let axis = 0; axis < 3; axis++) {
    out[axis] = at[axis] - Math.max(-half[axis], Math.min(half[axis], at[axis]));
  }
  return out;
}

/** How many times `move` a point travels before it is in a box: 0 if it is, and Infinity if it never will be. */
export function timeToEnterBox(from: ReadonlyVec3, move: ReadonlyVec3, half: ReadonlyVec3): number {
  let enters = 0;
  let leaves = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    if (move[axis] === 0) {
      if (Math.abs(from[axis]) > half[axis]) return Infinity;
      continue;
    }
    const farFace = Math.sign(move[axis]) * half[axis];
    enters = Math.max(enters, (-farFace - from[axis]) / move[axis]);
    leaves = Math.min(leaves, (farFace - from[axis]) / move[axis]);
  }
  return enters <= leaves ? enters : Infinity;
}

/** The same for a sphere to touch a box. Its distance is convex in time, so Newton's steps never overshoot. */
export function timeToTouchBox(
  from: ReadonlyVec3,
  move: ReadonlyVec3,
  half: ReadonlyVec3,
  radius: number,
): number {
  let time = 0;
  for (let step = 0; step < MOST_STEPS; step++) {
    const distance = vec3.length(offsetFromBox(outside, vec3.scaleAndAdd(point, from, move, time), half));
    if (distance - radius <= REACHED) break;
    const closing = -vec3.dot(outside, move) / distance;
    if (closing <= 0) return Infinity;
    time += (distance - radius) / closing;
  }
  return time;
}

/**
 * The outward normal where a sphere, or a point if it has no radius, touches a box at `at` on its way to `end`.
 * Of faces that are about as near, it takes the one that turns it aside the least.
 */
export function normalOfBox(
  out: Vec3,
  at: ReadonlyVec3,
  end: ReadonlyVec3,
  half: ReadonlyVec3,
  radius: number,
): Vec3 {
  let shallowest = Infinity;
  for (let axis = 0; axis < 3; axis++) shallowest = Math.min(shallowest, half[axis] - Math.abs(at[axis]));
  const isOnEdge = shallowest < 0 && shallowest + radius > SEAM;
  if (isOnEdge) return vec3.normalize(out, offsetFromBox(out, at, half));

  let leastDepth = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const side = at[axis] < 0 ? -1 : 1;
    const depth = half[axis] - side * end[axis];
    if (half[axis] - side * at[axis] > shallowest + SEAM || depth >= leastDepth) continue;
    leastDepth = depth;
    vec3.zero(out)[axis] = side;
  }
  return out;
}
