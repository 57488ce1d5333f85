import type { Probe } from './probe';
import { measureGap } from './triangle-gap';

/** A sphere that starts this close to a wall, in units, is taken to touch it. It covers rounding. */
const TOUCHING = 5e-7;
/** A touching sphere moves along a wall, not into it, if the whole move sinks it less than this many units. */
const SINKING = 1e-9;

/** Shortens the probe's reach if its sphere meets the triangle at `corners[at]`. */
export function sphereMeets(probe: Probe, corners: Float32Array, at: number): boolean {
  const { dx, dy, dz, radius } = probe;
  const x = probe.x - corners[at];
  const y = probe.y - corners[at + 1];
  const z = probe.z - corners[at + 2];
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  const nx = uy * vz - uz * vy;
  const ny = uz * vx - ux * vz;
  const nz = ux * vy - uy * vx;
  const squaredNormal = nx * nx + ny * ny + nz * nz;
  const normalLength = Math.sqrt(squaredNormal);

  // Heights over the plane are in lengths of the normal, so a triangle with no area goes on to its edges.
  const side = x * nx + y * ny + z * nz;
  const height = Math.abs(side) - radius * normalLength;
  const descent = (dx * nx + dy * ny + dz * nz) * (side < 0 ? 1 : -1);
  if (height > 0 && height > descent * probe.reach) return false;

  if (height <= TOUCHING * normalLength) {
    measureGap(probe, corners, at);
    const { gapX, gapY, gapZ } = probe;
    const gap = Math.sqrt(gapX * gapX + gapY * gapY + gapZ * gapZ);
    if (gap <= radius + TOUCHING) {
      // A triangle is convex, so a sphere that does not near it now never will.
      if ((dx * gapX + dy * gapY + dz * gapZ) * probe.length >= -SINKING * gap) return false;
      probe.reach = 0;
      return true;
    }
  }

  if (height > 0) {
    // The weights of the second and third corners where the sphere lands on the plane, as in measureGap.
    const distance = height / descent;
    const px = x + distance * dx;
    const py = y + distance * dy;
    const pz = z + distance * dz;
    const wx = ny * pz - nz * py;
    const wy = nz * px - nx * pz;
    const wz = nx * py - ny * px;
    const second = wx * vx + wy * vy + wz * vz;
    const third = -(wx * ux + wy * uy + wz * uz);
    if (second >= 0 && third >= 0 && second + third <= squaredNormal) {
      probe.reach = distance;
      return true;
    }
  }
  return meetsRim(probe, corners, at);
}

/** The centre's path against a cylinder round each edge and a ball round each corner. */
function meetsRim(probe: Probe, corners: Float32Array, at: number): boolean {
  const { dx, dy, dz } = probe;
  const squaredRadius = probe.radius * probe.radius;
  let reach = probe.reach;
  for (let from = at + 6, to = at; to < at + 9; from = to, to += 3) {
    const x = corners[from] - probe.x;
    const y = corners[from + 1] - probe.y;
    const z = corners[from + 2] - probe.z;
    const ex = corners[to] - corners[from];
    const ey = corners[to + 1] - corners[from + 1];
    const ez = corners[to + 2] - corners[from + 2];

    // Each is split into its parts ahead and aside. Squaring only the latter keeps long moves precise.
    const cornerAhead = x * dx + y * dy + z * dz;
    const cx = x - cornerAhead * dx;
    const cy = y - cornerAhead * dy;
    const cz = z - cornerAhead * dz;
    const cornerRoom = squaredRadius - (cx * cx + cy * cy + cz * cz);
    if (cornerRoom > 0) {
      const distance = cornerAhead - Math.sqrt(cornerRoom);
      if (distance >= 0 && distance < reach) reach = distance;
    }

    const edgeAhead = ex * dx + ey * dy + ez * dz;
    const sx = ex - edgeAhead * dx;
    const sy = ey - edgeAhead * dy;
    const sz = ez - edgeAhead * dz;
    const squaredAside = sx * sx + sy * sy + sz * sz;
    const skew = dx * (cy * sz - cz * sy) + dy * (cz * sx - cx * sz) + dz * (cx * sy - cy * sx);
    const edgeRoom = squaredRadius * squaredAside - skew * skew;
    if (edgeRoom <= 0) continue;
    // The path passes nearest to the edge's line at one share of the edge, and touches it a little before.
    const squaredEdge = squaredAside + edgeAhead * edgeAhead;
    const nearest = -(cx * sx + cy * sy + cz * sz) / squaredAside;
    const lead = Math.sqrt(edgeRoom / squaredEdge) / squaredAside;
    const share = nearest - lead * edgeAhead;
    const distance = cornerAhead + share * edgeAhead - lead * squaredAside;
    if (share >= 0 && share <= 1 && distance >= 0 && distance < reach) reach = distance;
  }
  const met = reach < probe.reach;
  probe.reach = reach;
  return met;
}
