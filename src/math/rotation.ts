import { quat as library } from 'gl-matrix';
import { clamp } from './scalar';
import { atan2, cos, sin } from './trig';
import { FORWARD, perpendicular, type ReadonlyVec3, RIGHT, UP, type Vec3, vec3, vector } from './vector';

export type Quat = library;
export type ReadonlyQuat = ReadonlyVec3;

export function rotation(): Quat {
  return Float64Array.of(0, 0, 0, 1);
}

export const UNTURNED: ReadonlyQuat = rotation();

/** The functions of gl-matrix that give the same bits in every engine. The result goes in the first argument. */
export const quat = {
  conjugate: library.conjugate,
  copy: library.copy,
  dot: library.dot,
  lerp: library.lerp,
  multiply: library.multiply,
  normalize: library.normalize,
  scale: library.scale,
  set: library.set,
};

const step = rotation();
const side = vector();
const above = vector();
const local = vector();
const basis = new Float64Array(9);

export function fromAxisAngle(out: Quat, axis: ReadonlyVec3, angle: number): Quat {
  const sine = sin(angle / 2);
  return quat.set(out, axis[0] * sine, axis[1] * sine, axis[2] * sine, cos(angle / 2));
}

/** Turns about the body's own axes, in radians: yaw to the right, pitch up, roll clockwise. */
export function turn(out: Quat, from: ReadonlyQuat, yaw: number, pitch: number, roll: number): Quat {
  const angle = vec3.length(vec3.set(local, -pitch, -yaw, roll));
  if (angle === 0) return quat.copy(out, from);
  fromAxisAngle(step, vec3.scale(local, local, 1 / angle), angle);
  return quat.normalize(out, quat.multiply(out, from, step));
}

/** Yaws about the world's upright, and pitches no farther than straight up or down. `from` has no roll. */
export function turnUpright(out: Quat, from: ReadonlyQuat, yaw: number, pitch: number): Quat {
  vec3.transformQuat(side, RIGHT, from);
  const rise = atan2(forwardOf(local, from)[1], vec3.transformQuat(above, UP, from)[1]);
  fromAxisAngle(out, UP, atan2(side[2], -side[0]) - yaw);
  return quat.multiply(out, out, fromAxisAngle(step, RIGHT, clamp(rise + pitch, -Math.PI / 2, Math.PI / 2)));
}

/** The rotation that faces along a direction, with its top as near to `up` as can be. */
export function lookAlong(out: Quat, direction: ReadonlyVec3, up: ReadonlyVec3 = UP): Quat {
  vec3.normalize(local, direction);
  vec3.cross(side, up, local);
  if (vec3.squaredLength(side) < 1e-12) perpendicular(side, local);
  vec3.cross(above, local, vec3.normalize(side, side));
  for (let axis = 0; axis < 3; axis++) {
    basis[axis] = side[axis];
    basis[3 + axis] = above[axis];
    basis[6 + axis] = local[axis];
  }
  return quat.normalize(out, library.fromMat3(out, basis));
}

export function forwardOf(out: Vec3, facing: ReadonlyQuat): Vec3 {
  return vec3.transformQuat(out, FORWARD, facing);
}

/** The way that a body faces over the ground, whatever its tilt. */
export function levelForwardOf(out: Vec3, facing: ReadonlyQuat): Vec3 {
  forwardOf(out, facing)[1] = 0;
  return vec3.normalize(out, out);
}

/** A direction in the world, as seen from a body's own axes. */
export function toLocal(out: Vec3, direction: ReadonlyVec3, facing: ReadonlyQuat): Vec3 {
  return vec3.transformQuat(out, direction, quat.conjugate(step, facing));
}

/** The shortest `turn`, as yaw, pitch and roll, that makes a body face along a direction. */
export function turnToFace(out: Vec3, facing: ReadonlyQuat, direction: ReadonlyVec3): Vec3 {
  toLocal(local, direction, facing);
  const offAxis = Math.sqrt(local[0] * local[0] + local[1] * local[1]);
  if (offAxis === 0) return vec3.set(out, local[2] < 0 ? Math.PI : 0, 0, 0);
  const scale = atan2(offAxis, local[2]) / offAxis;
  return vec3.set(out, -local[0] * scale, local[1] * scale, 0);
}

/** Blends two nearby rotations the short way round. */
export function blendRotations(out: Quat, from: ReadonlyQuat, to: ReadonlyQuat, share: number): Quat {
  quat.scale(step, to, quat.dot(from, to) < 0 ? -1 : 1);
  return quat.normalize(out, quat.lerp(out, from, step, share));
}
