import { vec3, vector } from '../math/vector';
import {
  DISC_SIZE,
  type Leaves,
  MARGIN,
  NORMAL,
  OFFSET_BITS,
  RADIUS,
  ROUND_UP,
  THICKNESS,
  TRIANGLE_SIZE,
} from './mesh-layout';
import type { Probe } from './probe';

/** Changes only a zero rate of descent, whose inverse would make 0 × Infinity. */
const NEARLY_ZERO = 1e-100;
const NEVER = 1e300;

const normal = vector();

export function discsOf({ corners, firsts }: Leaves): Float32Array {
  const discs = new Float32Array(DISC_SIZE * (firsts.length - 1));
  for (let leaf = 0; leaf < firsts.length - 1; leaf++) {
    const start = TRIANGLE_SIZE * firsts[leaf];
    const end = TRIANGLE_SIZE * firsts[leaf + 1];
    placeDisc(discs, DISC_SIZE * leaf, corners, start, end);
    sizeDisc(discs, DISC_SIZE * leaf, corners, start, end);
  }
  return discs;
}

/** Gives a disc the mean of its corners and of its triangles' normals. With no normal, it is a ball. */
function placeDisc(
  discs: Float32Array,
  disc: number,
  corners: Float32Array,
  start: number,
  end: number,
): void {
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const last = (axis + 2) % 3;
    let sum = 0;
    normal[axis] = 0;
    for (let at = start; at < end; at += TRIANGLE_SIZE) {
      sum += corners[at + axis] + corners[at + 3 + axis] + corners[at + 6 + axis];
      normal[axis] +=
        (corners[at + 3 + next] - corners[at + next]) * (corners[at + 6 + last] - corners[at + last]) -
        (corners[at + 3 + last] - corners[at + last]) * (corners[at + 6 + next] - corners[at + next]);
    }
    discs[disc + axis] = (3 * sum) / (end - start);
  }
  vec3.normalize(normal, normal);
  for (let axis = 0; axis < 3; axis++) discs[disc + NORMAL + axis] = normal[axis];
}

function sizeDisc(
  discs: Float32Array,
  disc: number,
  corners: Float32Array,
  start: number,
  end: number,
): void {
  let squaredRadius = 0;
  let thickness = 0;
  for (let at = start; at < end; at += 3) {
    const x = corners[at] - discs[disc];
    const y = corners[at + 1] - discs[disc + 1];
    const z = corners[at + 2] - discs[disc + 2];
    const height = x * discs[disc + NORMAL] + y * discs[disc + NORMAL + 1] + z * discs[disc + NORMAL + 2];
    squaredRadius = Math.max(squaredRadius, x * x + y * y + z * z);
    thickness = Math.max(thickness, Math.abs(height));
  }
  discs[disc + RADIUS] = ROUND_UP * Math.sqrt(squaredRadius);
  discs[disc + THICKNESS] = ROUND_UP * thickness;
}

export function meanRadius(discs: Float32Array): number {
  let sum = 0;
  for (let at = RADIUS; at < discs.length; at += DISC_SIZE) sum += discs[at];
  return (DISC_SIZE * sum) / discs.length;
}

/**
 * Notes how far the sphere can surely go before it touches each gathered leaf, in `arrivals`.
 * Lists in `likely` those that it would land on, if they were as flat as their discs, and returns how many.
 */
export function timeArrivals(probe: Probe, discs: Float32Array): number {
  const { x, y, z, dx, dy, dz, reach, leaves, leafCount, arrivals, likely } = probe;
  const padding = ROUND_UP * probe.radius + MARGIN;
  let count = 0;
  for (let index = 0; index < leafCount; index++) {
    const at = (DISC_SIZE * leaves[index]) & OFFSET_BITS;
    const nx = discs[at + NORMAL];
    const ny = discs[at + NORMAL + 1];
    const nz = discs[at + NORMAL + 2];
    const toX = discs[at] - x;
    const toY = discs[at + 1] - y;
    const toZ = discs[at + 2] - z;

    // The stretch of the path in which the sphere reaches between the disc's planes: its middle, and half of it.
    const perHeight = 1 / (dx * nx + dy * ny + dz * nz + NEARLY_ZERO);
    const middle = (toX * nx + toY * ny + toZ * nz) * perHeight;
    const half = Math.abs((discs[at + THICKNESS] + padding) * perHeight);
    const entry = (middle - half + Math.abs(middle - half)) / 2;

    // From there it must still cross the gap to the disc.
    const px = toX - entry * dx;
    const py = toY - entry * dy;
    const pz = toZ - entry * dz;
    const height = px * nx + py * ny + pz * nz;
    const aside = Math.sqrt(Math.abs(px * px + py * py + pz * pz - height * height)) - discs[at + RADIUS];
    const above = Math.abs(height) - discs[at + THICKNESS];
    const gap = Math.sqrt((aside * (aside + Math.abs(aside)) + above * (above + Math.abs(above))) / 2);
    const arrival = entry + gap - padding + NEVER * +(middle + half < 0);

    arrivals[index] = arrival;
    likely[count] = index;
    count += +(aside <= 0) & +(arrival <= reach);
  }
  return count;
}
