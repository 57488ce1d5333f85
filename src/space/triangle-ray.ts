import type { ReadonlyVec3 } from '../math/vector';
import { OFFSET_BITS, TRIANGLE_SIZE } from './mesh-layout';
import type { Probe } from './probe';

type RayProbe = Pick<Probe, 'candidates' | 'candidateCount' | 'reach'>;

/** For triangles that move, round which no tree of boxes would stay true: every one is a candidate. */
export function probeOfAll(corners: Float32Array): RayProbe {
  const candidateCount = corners.length / TRIANGLE_SIZE;
  const candidates = new Int32Array(candidateCount).map((_, index) => index);
  return { candidates, candidateCount, reach: Infinity };
}

/**
 * Shortens the probe's reach to the first candidate that a ray crosses. Returns that one, or -1.
 *
 * This is the watertight test of Woop, Benthin and Wald. Corners are flattened onto a plane across the ray,
 * and a shared corner lands on the very same spot for each triangle, so rounding cannot open a seam.
 */
export function firstCrossed(
  probe: RayProbe,
  corners: Float32Array,
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
): number {
  // From here on, z is the axis along which the ray runs fastest.
  let z = +(Math.abs(direction[1]) > Math.abs(direction[0]));
  if (Math.abs(direction[2]) > Math.abs(direction[z])) z = 2;
  const x = (z + 1) % 3;
  const y = (z + 2) % 3;
  const fromX = from[x];
  const fromY = from[y];
  const fromZ = from[z];
  const stretch = 1 / direction[z];
  const slopeX = direction[x] * stretch;
  const slopeY = direction[y] * stretch;

  const { candidates, candidateCount } = probe;
  let found = -1;
  for (let index = 0; index < candidateCount; index++) {
    const at = (TRIANGLE_SIZE * candidates[index]) & OFFSET_BITS;
    const az = corners[at + z] - fromZ;
    const bz = corners[at + 3 + z] - fromZ;
    const cz = corners[at + 6 + z] - fromZ;
    const ax = corners[at + x] - fromX - slopeX * az;
    const bx = corners[at + 3 + x] - fromX - slopeX * bz;
    const cx = corners[at + 6 + x] - fromX - slopeX * cz;
    const ay = corners[at + y] - fromY - slopeY * az;
    const by = corners[at + 3 + y] - fromY - slopeY * bz;
    const cy = corners[at + 6 + y] - fromY - slopeY * cz;

    // Each corner's weight at the crossing. They add up to the sum of their sizes only if they share a sign.
    const a = bx * cy - by * cx;
    const b = cx * ay - cy * ax;
    const c = ax * by - ay * bx;
    const area = a + b + c;
    if (Math.abs(area) < Math.abs(a) + Math.abs(b) + Math.abs(c) || area === 0) continue;

    const distance = (stretch * (a * az + b * bz + c * cz)) / area;
    if (distance >= 0 && distance <= probe.reach) {
      probe.reach = distance;
      found = candidates[index];
    }
  }
  return found;
}
