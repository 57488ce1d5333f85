import { rotation } from '../../math/rotation';
import { sin, TAU } from '../../math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { fromDegrees } from './placement';
import type { Model } from './schema';

/** What carries a vertex that never moves, and the parent of a joint that has none. */
export const NO_JOINT = -1;

/** A joint whose parent is a place in the same list. */
export type Joint = Omit<Model['joints'][number], 'parent'> & { parent: number };

/** Forward kinematics for the rules. jointed.vertex.glsl does the same for the picture. */
export interface Skeleton {
  /** `phase` runs from 0 to 1 over one cycle. */
  pose(phase: number): void;
  /** Where a point of the model goes in the latest pose. `side` is -1 for a mirrored part, or else 1. */
  carry(out: Vec3, point: ReadonlyVec3, joint: number, side: number): Vec3;
}

export function jointNamed(joints: Model['joints'], name: string, path: string): number {
  const index = joints.findIndex((joint) => joint.name === name);
  if (index < 0) throw new Error(`${path}: there is no earlier joint named "${name}"`);
  return index;
}

/** A parent must be listed before its children, which rules out loops. */
export function jointsOf({ joints }: Model, file: string): Joint[] {
  return joints.map(({ parent, ...joint }, index) => ({
    ...joint,
    parent: parent ? jointNamed(joints.slice(0, index), parent, `${file}: joints/${joint.name}`) : NO_JOINT,
  }));
}

/** In degrees, about X, Y and Z. */
export function anglesAt(out: Vec3, { rest, swing, lag }: Joint, phase: number): Vec3 {
  for (let axis = 0; axis < 3; axis++) out[axis] = rest[axis] + swing[axis] * sin(TAU * (phase - lag[axis]));
  return out;
}

export function createSkeleton(joints: readonly Joint[]): Skeleton {
  const turns = joints.map(() => rotation());
  const pivots = joints.map(({ pivot }) => vector(...pivot));
  const degrees = vector();
  return {
    pose(phase) {
      for (let index = 0; index < joints.length; index++) {
        fromDegrees(turns[index], anglesAt(degrees, joints[index], phase));
      }
    },
    carry(out, point, joint, side) {
      vec3.set(out, side * point[0], point[1], point[2]);
      for (let index = joint; index !== NO_JOINT; index = joints[index].parent) {
        vec3.transformQuat(out, vec3.subtract(out, out, pivots[index]), turns[index]);
        vec3.add(out, out, pivots[index]);
      }
      out[0] *= side;
      return out;
    },
  };
}
