import { timeArrivals } from './discs';
import { DISC_SIZE, type IndexedMesh, OFFSET_BITS, TRIANGLE_SIZE } from './mesh-layout';
import type { Probe } from './probe';
import { measureGap } from './triangle-gap';

// Comparisons here are often joined with & rather than &&, to save branches that the processor cannot predict.

/** A sphere that starts this close to a wall, in units, is taken to touch it. It covers rounding. */
const TOUCHING = 5e-7;
/** A touching sphere moves along a wall, not into it, if the whole move sinks it less than this many units. */
const SINKING = 1e-9;
/** A sphere that is near fewer leaves than this seldom touches any. */
const LEAVES_WORTH_PREFETCHING = 4;

/** Shortens the probe's reach to the first triangle of its leaves that its sphere touches. Returns that, or -1. */
export function firstTouched(probe: Probe, indexed: IndexedMesh): number {
  const { leafCount, arrivals, likely } = probe;
  probe.found = -1;
  if (leafCount === 0) return -1;
  probe.candidateCount = 0;
  if (leafCount >= LEAVES_WORTH_PREFETCHING) prefetch(probe, indexed);
  // A touch on a likely face rules out most other leaves, and most of the costly edges and corners.
  tryFaces(probe, indexed, timeArrivals(probe, indexed.discs));
  let count = 0;
  for (let index = 0; index < leafCount; index++) {
    likely[count] = index;
    count += +(arrivals[index] <= probe.reach);
  }
  tryFaces(probe, indexed, count);
  tryRims(probe, indexed.corners);
  return probe.found;
}

/** Reads a little of all that the leaves hold, so that the waits for memory overlap instead of adding up. */
function prefetch(probe: Probe, { firsts, discs, triangles, corners }: IndexedMesh): void {
  const { leaves, leafCount } = probe;
  let sum = 0;
  for (let index = 0; index < leafCount; index++) {
    const leaf = leaves[index];
    const start = firsts[leaf];
    const middle = (start + firsts[leaf + 1]) >> 1;
    sum += discs[DISC_SIZE * leaf] + triangles[start];
    sum += corners[TRIANGLE_SIZE * start] + corners[TRIANGLE_SIZE * middle];
  }
  probe.prefetched = sum;
}

/** Tries the first `count` of the likely leaves, each only once. */
function tryFaces(probe: Probe, { firsts, corners }: IndexedMesh, count: number): void {
  const { leaves, arrivals, likely } = probe;
  for (let next = 0; next < count; next++) {
    const index = likely[next];
    if (arrivals[index] > probe.reach) continue;
    arrivals[index] = Infinity;
    landOnFaces(probe, corners, firsts[leaves[index]], firsts[leaves[index] + 1]);
  }
}

function tryRims(probe: Probe, corners: Float32Array): void {
  const { candidates, candidateCount, soonest } = probe;
  for (let index = 0; index < candidateCount && probe.reach > 0; index++) {
    if (soonest[index] >= probe.reach) continue;
    const at = TRIANGLE_SIZE * candidates[index];
    const met =
      soonest[index] === 0 && isTouching(probe, corners, at)
        ? pressesIn(probe)
        : meetsRim(probe, corners, at);
    if (met) probe.found = candidates[index];
  }
}

/** Finds the first face that the sphere lands on, and makes candidates of those whose rims it may meet. */
function landOnFaces(probe: Probe, corners: Float32Array, first: number, end: number): void {
  const { dx, dy, dz, radius, candidates, soonest } = probe;
  for (let triangle = first; triangle < end; triangle++) {
    const at = (TRIANGLE_SIZE * triangle) & OFFSET_BITS;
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

    // Heights are in lengths of the normal, so a triangle with no area is left to its edges.
    const side = x * nx + y * ny + z * nz;
    const height = Math.abs(side) - radius * normalLength;
    const isAtPlane = height <= TOUCHING * normalLength;
    if (isAtPlane) {
      candidates[probe.candidateCount] = triangle;
      soonest[probe.candidateCount++] = 0;
      if (height <= 0) continue;
    }
    const descent = (dx * nx + dy * ny + dz * nz) * (2 * +(side < 0) - 1);
    // The divisor is the descent, or zero for a sphere that is leaving, which then never arrives.
    const distance = (2 * height) / (descent + Math.abs(descent));
    if (distance >= probe.reach) continue;

    // The weights of the second and third corners where the sphere lands, as in measureGap.
    const px = x + distance * dx;
    const py = y + distance * dy;
    const pz = z + distance * dz;
    const wx = ny * pz - nz * py;
    const wy = nz * px - nx * pz;
    const wz = nx * py - ny * px;
    const second = wx * vx + wy * vy + wz * vz;
    const third = -(wx * ux + wy * uy + wz * uz);
    if (+(second >= 0) & +(third >= 0) & +(second + third <= squaredNormal)) {
      probe.reach = distance;
      probe.found = triangle;
    } else if (!isAtPlane) {
      // It lands outside one edge or two, so it has farther to go. Each weight here is doubled, or else zero.
      const pastV = Math.abs(second) - second;
      const pastU = Math.abs(third) - third;
      const pastW = second + third - squaredNormal + Math.abs(second + third - squaredNormal);
      const uu = ux * ux + uy * uy + uz * uz;
      const vv = vx * vx + vy * vy + vz * vz;
      const ww = uu + vv - 2 * (ux * vx + uy * vy + uz * vz);
      const squaredAside =
        ((pastU * pastU) / uu + (pastV * pastV) / vv + (pastW * pastW) / ww) / (8 * squaredNormal);
      candidates[probe.candidateCount] = triangle;
      soonest[probe.candidateCount++] = distance + Math.sqrt(radius * radius + squaredAside) - radius;
    }
  }
}

function isTouching(probe: Probe, corners: Float32Array, at: number): boolean {
  measureGap(probe, corners, at);
  return Math.sqrt(probe.squaredGap) <= probe.radius + TOUCHING;
}

/** Stops a sphere that moves into the triangle it touches. That is convex, so one that leaves never returns. */
function pressesIn(probe: Probe): boolean {
  const { dx, dy, dz, gapX, gapY, gapZ, squaredGap, length } = probe;
  const sinks = (dx * gapX + dy * gapY + dz * gapZ) * length < -SINKING * Math.sqrt(squaredGap);
  if (sinks) probe.reach = 0;
  return sinks;
}

/**
 * Tries the centre's path against a ball round each corner and a cylinder round each edge.
 * A miss takes the root of a negative number, and that NaN fails every comparison.
 */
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
    const toCorner = cornerAhead - Math.sqrt(cornerRoom);
    if (+(toCorner >= 0) & +(toCorner < reach)) reach = toCorner;

    const edgeAhead = ex * dx + ey * dy + ez * dz;
    const sx = ex - edgeAhead * dx;
    const sy = ey - edgeAhead * dy;
    const sz = ez - edgeAhead * dz;
    const squaredAside = sx * sx + sy * sy + sz * sz;
    const skew = dx * (cy * sz - cz * sy) + dy * (cz * sx - cx * sz) + dz * (cx * sy - cy * sx);
    const edgeRoom = squaredRadius * squaredAside - skew * skew;
    // The path passes nearest to the edge's line at one share of the edge, and touches it a little before.
    const squaredEdge = squaredAside + edgeAhead * edgeAhead;
    const nearest = -(cx * sx + cy * sy + cz * sz) / squaredAside;
    const lead = Math.sqrt(edgeRoom / squaredEdge) / squaredAside;
    const share = nearest - lead * edgeAhead;
    const toEdge = cornerAhead + share * edgeAhead - lead * squaredAside;
    if (+(share >= 0) & +(share <= 1) & +(toEdge >= 0) & +(toEdge < reach)) reach = toEdge;
  }
  const met = reach < probe.reach;
  probe.reach = reach;
  return met;
}
