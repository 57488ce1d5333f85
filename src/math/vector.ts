import { vec3 as library } from 'gl-matrix';

export type Vec3 = library;
export type ReadonlyVec3 = Readonly<ArrayLike<number>> & Iterable<number>;

/** A vector in double precision, which the rules need to stay exact far from the origin. */
export function vector(x = 0, y = 0, z = 0): Vec3 {
  return Float64Array.of(x, y, z);
}

export function copyOf(source: ReadonlyVec3): Vec3 {
  return vector(source[0], source[1], source[2]);
}

// The world is right-handed, and things face +Z with +Y above them, as in glTF.
export const ORIGIN: ReadonlyVec3 = vector();
export const FORWARD: ReadonlyVec3 = vector(0, 0, 1);
export const UP: ReadonlyVec3 = vector(0, 1, 0);
export const RIGHT: ReadonlyVec3 = vector(-1, 0, 0);

/** The functions of gl-matrix that give the same bits in every engine. The result goes in the first argument. */
export const vec3 = {
  add: library.add,
  copy: library.copy,
  cross: library.cross,
  distance: library.distance,
  dot: library.dot,
  length: library.length,
  lerp: library.lerp,
  negate: library.negate,
  normalize: library.normalize,
  scale: library.scale,
  scaleAndAdd: library.scaleAndAdd,
  set: library.set,
  squaredDistance: library.squaredDistance,
  squaredLength: library.squaredLength,
  subtract: library.subtract,
  transformQuat: library.transformQuat,
  zero: library.zero,
};

/** The unit vector from one point toward another, or zero where they coincide. */
export function directionTo(out: Vec3, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  return vec3.normalize(out, vec3.subtract(out, to, from));
}

/** Some unit vector at right angles to a direction. */
export function perpendicular(out: Vec3, direction: ReadonlyVec3): Vec3 {
  const other = Math.abs(direction[1]) < 0.9 * vec3.length(direction) ? UP : FORWARD;
  return vec3.normalize(out, vec3.cross(out, direction, other));
}

/** Shortens a vector that is longer than a limit. */
export function limitLength(out: Vec3, source: ReadonlyVec3, limit: number): Vec3 {
  const length = vec3.length(source);
  return vec3.scale(out, source, length > limit ? limit / length : 1);
}
