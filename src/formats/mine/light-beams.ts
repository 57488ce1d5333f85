import { lerp, smoothstep } from '../../math/scalar';
import { type ReadonlyVec3, UP, type Vec3, vec3, vector } from '../../math/vector';
import { createHit, type Space } from '../../space/space';

const AXES: ReadonlyVec3[] = [
  [0, 1, 0],
  [0, -1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];
/** Units from a wall within which a lamp has a fitting. One in mid air is only light, and shines all round. */
const MOUNTED_WITHIN = 2;
/** How far a lamp on an upright wall is turned down: 1 is half way to the floor. */
const DIP = 1.3;
/** Cosines from the middle of a beam at which it begins to fade and has gone, and its light inside and outside. */
const BEAM = { core: 0.9, edge: 0.62, inside: 2.6, outside: 0.27 };

/** How a lamp is fixed to its wall. */
export interface Mount {
  normal: Vec3;
  /** Along the middle of its beam. */
  aim: Vec3;
}

const hit = createHit();

export function mountOf(space: Space, lamp: ReadonlyVec3): Mount | undefined {
  if (!AXES.some((axis) => space.ray(lamp, axis, MOUNTED_WITHIN, hit))) return undefined;
  const normal = vec3.copy(vector(), hit.normal);
  const isOnFloor = normal[1] > Math.SQRT1_2;
  const aim = vec3.scaleAndAdd(vector(), normal, UP, isOnFloor ? 0 : -DIP);
  return { normal, aim: vec3.normalize(aim, aim) };
}

/** The share of a mounted lamp's light that goes off at this cosine from its aim. */
export function beamShare(cosine: number): number {
  return lerp(BEAM.outside, BEAM.inside, smoothstep(BEAM.edge, BEAM.core, cosine));
}
