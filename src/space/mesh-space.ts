import { type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';
import { type IndexedMesh, TRIANGLE_SIZE } from './box-tree';
import { Probe } from './probe';
import type { Space } from './space';
import { findNearest, gatherAlong, gatherAround } from './tree-search';
import { measureGap } from './triangle-gap';
import { firstCrossed } from './triangle-ray';
import { firstTouched } from './triangle-sweep';

export { type IndexedMesh, indexMesh } from './box-tree';

/**
 * A sphere is swept this many units smaller, then backed off to where its full size touches. So one that
 * rests on a wall, give or take rounding, slides over the seams instead of catching on them.
 */
const SKIN = 1e-6;

const heading = vector();

/** Answers queries against the triangles of a mesh. */
export function meshSpace(indexed: IndexedMesh): Space {
  const { boxes, corners, triangles } = indexed;
  const probe = new Probe(indexed);
  return {
    sweep(from, move, radius, hit) {
      const length = vec3.length(move);
      if (length === 0) return false;
      probe.startAt(from);
      probe.headAlong(vec3.scale(heading, move, 1 / length));
      probe.radius = Math.max(radius - SKIN, SKIN);
      probe.length = length;
      probe.reach = length;
      if (length < 2 * radius) gatherAround(probe, boxes);
      else gatherAlong(probe, boxes);
      const found = firstTouched(probe, corners);
      if (found < 0) return false;

      probe.x += probe.reach * probe.dx;
      probe.y += probe.reach * probe.dy;
      probe.z += probe.reach * probe.dz;
      measureGap(probe, corners, TRIANGLE_SIZE * found);
      vec3.normalize(hit.normal, vec3.set(hit.normal, probe.gapX, probe.gapY, probe.gapZ));
      const distance = probe.reach - SKIN / Math.abs(vec3.dot(heading, hit.normal));
      hit.distance = distance > SKIN ? distance : 0;
      hit.triangle = triangles[found];
      return true;
    },

    ray(from, direction, reach, hit) {
      probe.startAt(from);
      probe.headAlong(direction);
      probe.radius = 0;
      probe.reach = reach;
      gatherAlong(probe, boxes);
      const found = firstCrossed(probe, corners, from, direction);
      if (found < 0) return false;

      normalAgainst(hit.normal, direction, corners, TRIANGLE_SIZE * found);
      hit.distance = probe.reach;
      hit.triangle = triangles[found];
      return true;
    },

    clearance(from, limit) {
      probe.startAt(from);
      probe.reach = limit;
      findNearest(probe, indexed);
      return probe.reach;
    },
  };
}

const firstEdge = vector();
const secondEdge = vector();

/** The unit normal of the triangle at `corners[at]`, on the side that faces a ray. */
function normalAgainst(out: Vec3, direction: ReadonlyVec3, corners: Float32Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    firstEdge[axis] = corners[at + 3 + axis] - corners[at + axis];
    secondEdge[axis] = corners[at + 6 + axis] - corners[at + axis];
  }
  vec3.cross(out, firstEdge, secondEdge);
  // A triangle with no area can still close a seam, but has no normal of its own.
  if (vec3.squaredLength(out) === 0) vec3.copy(out, direction);
  if (vec3.dot(out, direction) > 0) vec3.negate(out, out);
  vec3.normalize(out, out);
}
