import { fromAxisAngle, quat, type ReadonlyQuat, rotation } from '../math/rotation';
import { TAU } from '../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';

/** A model that turns on a body, at a pivot and about an axis given in the body's own axes. */
export interface MovingPart<Model extends string = string> {
  model: Model;
  pivot: ReadonlyVec3;
  axis: ReadonlyVec3;
  /** Radians a second, or radians to each side. */
  motion: { spin: number } | { swing: number; beatsASecond: number };
}

const posed = { position: vector(), facing: rotation() };

/** Where a part is after some seconds of moving. The result holds until the next call. */
export function posePart(
  { pivot, axis, motion }: MovingPart,
  body: { position: ReadonlyVec3; facing: ReadonlyQuat; scale: number },
  seconds: number,
): typeof posed {
  const { position, facing } = posed;
  const angle =
    'spin' in motion ? motion.spin * seconds : motion.swing * Math.sin(TAU * motion.beatsASecond * seconds);
  quat.multiply(facing, body.facing, fromAxisAngle(facing, vec3.normalize(position, axis), angle));
  vec3.scaleAndAdd(position, body.position, vec3.transformQuat(position, pivot, body.facing), body.scale);
  return posed;
}
