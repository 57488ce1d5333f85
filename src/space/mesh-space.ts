import { meanRadius } from './discs';
import { type IndexedMesh, TRIANGLE_SIZE } from './mesh-layout';
import { Probe } from './probe';
import type { Hit, Space } from './space';
import { findNearest, gatherLeaves, listTriangles } from './tree-search';
import { measureGap } from './triangle-gap';
import { firstCrossed } from './triangle-ray';
import { firstTouched } from './triangle-sweep';

export { indexMesh } from './box-tree';
export type { IndexedMesh } from './mesh-layout';

/**
 * A sphere is swept this many units smaller, then backed off to where its full size touches. So one that
 * rests on a wall, give or take rounding, slides over the seams instead of catching on them.
 */
const SKIN = 1e-6;
/** Most rays soon hit, so they look along one stretch at a time. These are the ends, in radii of a leaf. */
const STRETCHES = [0, 14, 42, Infinity];

/** Answers queries against the triangles of a mesh. */
export function meshSpace(indexed: IndexedMesh): Space {
  const { corners, triangles } = indexed;
  const probe = new Probe(indexed);
  const leafRadius = meanRadius(indexed.discs) || 1;
  const stretches = Float64Array.from(STRETCHES, (radii) => radii * leafRadius);
  return {
    sweep(from, move, radius, hit) {
      probe.startAt(from);
      probe.headAlong(move);
      if (probe.length === 0) return false;
      probe.radius = Math.max(radius - SKIN, SKIN);
      probe.reach = probe.length;
      gatherLeaves(probe, indexed);
      const found = firstTouched(probe, indexed);
      if (found < 0) return false;
      hit.triangle = triangles[found];
      describeTouch(hit, probe, corners, TRIANGLE_SIZE * found);
      return true;
    },

    ray(from, direction, reach, hit) {
      probe.headAlong(direction);
      probe.radius = 0;
      let found = -1;
      for (let stretch = 0; found < 0 && (stretch === 0 || stretches[stretch] < reach); stretch++) {
        const start = stretches[stretch];
        const end = Math.min(stretches[stretch + 1], reach);
        probe.x = from[0] + start * probe.dx;
        probe.y = from[1] + start * probe.dy;
        probe.z = from[2] + start * probe.dz;
        probe.reach = end - start;
        gatherLeaves(probe, indexed);
        listTriangles(probe, indexed);
        probe.reach = end;
        found = firstCrossed(probe, corners, from, direction);
      }
      if (found < 0) return false;
      hit.triangle = triangles[found];
      describeCrossing(hit, probe, corners, TRIANGLE_SIZE * found);
      return true;
    },

    clearance(point, limit) {
      probe.startAt(point);
      probe.reach = limit;
      findNearest(probe, indexed);
      return probe.reach;
    },
  };
}

function describeTouch(hit: Hit, probe: Probe, corners: Float32Array, at: number): void {
  const { dx, dy, dz, reach } = probe;
  probe.x += reach * dx;
  probe.y += reach * dy;
  probe.z += reach * dz;
  measureGap(probe, corners, at);
  const { normal } = hit;
  const perGap = 1 / Math.sqrt(probe.squaredGap);
  normal[0] = probe.gapX * perGap;
  normal[1] = probe.gapY * perGap;
  normal[2] = probe.gapZ * perGap;
  const distance = reach - SKIN / Math.abs(dx * normal[0] + dy * normal[1] + dz * normal[2]);
  hit.distance = distance > SKIN ? distance : 0;
}

function describeCrossing(hit: Hit, probe: Probe, corners: Float32Array, at: number): void {
  const { dx, dy, dz } = probe;
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  const nx = uy * vz - uz * vy;
  const ny = uz * vx - ux * vz;
  const nz = ux * vy - uy * vx;
  const length = Math.sqrt(nx * nx + ny * ny + nz * nz);
  const scale = (nx * dx + ny * dy + nz * dz > 0 ? -1 : 1) / length;
  // A triangle with no area can still close a seam, but has no normal of its own.
  hit.normal[0] = length > 0 ? scale * nx : -dx;
  hit.normal[1] = length > 0 ? scale * ny : -dy;
  hit.normal[2] = length > 0 ? scale * nz : -dz;
  hit.distance = probe.reach;
}
