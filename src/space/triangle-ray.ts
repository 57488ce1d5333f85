import type { ReadonlyVec3 } from '../math/vector';
import type { Probe } from './probe';

/** Chooses the axes in which `rayMeets` looks down the ray. */
export function aimRay(probe: Probe, from: ReadonlyVec3, direction: ReadonlyVec3): void {
  let along = Math.abs(direction[1]) > Math.abs(direction[0]) ? 1 : 0;
  if (Math.abs(direction[2]) > Math.abs(direction[along])) along = 2;
  probe.along = along;
  probe.across = (along + 1) % 3;
  probe.above = (along + 2) % 3;
  probe.startAlong = from[along];
  probe.startAcross = from[probe.across];
  probe.startAbove = from[probe.above];
  probe.stretch = 1 / direction[along];
  probe.slopeAcross = direction[probe.across] * probe.stretch;
  probe.slopeAbove = direction[probe.above] * probe.stretch;
}

/**
 * Shortens the probe's reach if its ray meets the triangle at `corners[at]`.
 *
 * This is the watertight test of Woop, Benthin and Wald. Corners are flattened onto a plane across the ray,
 * and a shared corner lands on the very same spot for each triangle, so rounding cannot open a seam.
 */
export function rayMeets(probe: Probe, corners: Float32Array, at: number): boolean {
  const { along, across, above, startAlong, startAcross, startAbove, slopeAcross, slopeAbove } = probe;
  const az = corners[at + along] - startAlong;
  const bz = corners[at + 3 + along] - startAlong;
  const cz = corners[at + 6 + along] - startAlong;
  const ax = corners[at + across] - startAcross - slopeAcross * az;
  const bx = corners[at + 3 + across] - startAcross - slopeAcross * bz;
  const cx = corners[at + 6 + across] - startAcross - slopeAcross * cz;
  const ay = corners[at + above] - startAbove - slopeAbove * az;
  const by = corners[at + 3 + above] - startAbove - slopeAbove * bz;
  const cy = corners[at + 6 + above] - startAbove - slopeAbove * cz;

  const a = bx * cy - by * cx;
  const b = cx * ay - cy * ax;
  const c = ax * by - ay * bx;
  // The weights add up to the sum of their sizes only when they share a sign.
  const area = a + b + c;
  if (Math.abs(area) < Math.abs(a) + Math.abs(b) + Math.abs(c) || area === 0) return false;

  const distance = (probe.stretch * (a * az + b * bz + c * cz)) / area;
  if (distance < 0 || distance > probe.reach) return false;
  probe.reach = Math.abs(distance);
  return true;
}
