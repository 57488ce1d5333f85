import type { Mesh } from '../../formats/model/mesh';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { firstCrossed, probeOfAll } from '../../space/triangle-ray';
import { inverseOf, type Placed, through } from './layout';

interface Ray {
  from: ReadonlyVec3;
  direction: ReadonlyVec3;
}

export interface Hit {
  placed: Placed;
  copy: number;
  at: Vec3;
  /** Of length 1, and toward the eye. */
  normal: Vec3;
}

function normalOf([a, b, c]: readonly ReadonlyVec3[]): Vec3 {
  const normal = vec3.cross(vector(), vec3.subtract(vector(), b, a), vec3.subtract(vector(), c, a));
  return vec3.normalize(normal, normal);
}

export function partUnder(level: readonly Placed[], { from, direction }: Ray): Hit | undefined {
  let hit: Hit | undefined;
  let reach = Infinity;
  for (const placed of level) {
    if (!placed.body) continue;
    const { corners } = placed.body;
    const probe = { ...probeOfAll(corners), reach };
    for (const [copy, { matrix }] of placed.copies.entries()) {
      // A direction that is scaled with the part keeps distances as they are in the model.
      const inward = inverseOf(matrix);
      const face = firstCrossed(probe, corners, through(inward, from), through(inward, direction, 0));
      if (face < 0) continue;
      reach = probe.reach;
      const normal = normalOf([0, 3, 6].map((at) => through(matrix, corners.subarray(9 * face + at))));
      if (vec3.dot(normal, direction) > 0) vec3.negate(normal, normal);
      hit = { placed, copy, normal, at: vec3.scaleAndAdd(vector(), from, direction, reach) };
    }
  }
  return hit;
}

/** `points` are the mesh's, in the model's axes. Gives -1 for a miss. */
export function faceUnder(
  { faces }: Mesh,
  points: readonly ReadonlyVec3[],
  { from, direction }: Ray,
): number {
  const corners = new Float32Array(9 * faces.length);
  for (const [face, { at }] of faces.entries()) {
    for (let corner = 0; corner < 3; corner++) corners.set(points[at[corner]], 9 * face + 3 * corner);
  }
  return firstCrossed(probeOfAll(corners), corners, from, direction);
}

/** Where a ray meets the plane through a point that is square to `facing`. */
export function onPlane({ from, direction }: Ray, point: ReadonlyVec3, facing: ReadonlyVec3): Vec3 {
  const range = vec3.dot(vec3.subtract(vector(), point, from), facing) / vec3.dot(direction, facing);
  return vec3.scaleAndAdd(vector(), from, direction, range);
}
