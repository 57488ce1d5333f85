import { boundsOf } from './group-bounds';
import { findGroups, forEachRun, type Groups, largestGroup } from './groups';
import { isolateLumen, type Lumen } from './lumen';
import { gridRound, OPEN, resampleGroup } from './resample';
import { extractSurface, type QuadMesh } from './surface';
import { type IntensityRange, type Volume, voxelCount } from './volume';

/** The surface of a group as the scan has it, before any fitting to a game. Its units are the scan's voxels. */
export interface TrueSurface {
  lumen: Lumen;
  rough: QuadMesh;
  /** How many of the scan's voxels lie along each of the surface's. It is 1 unless the group is huge. */
  coarseness: number;
}

/** What bounds the time and memory of a surface: the voxels in its box and in itself, and its faces. */
export const MOST_IN_SURFACE = { box: 40e6, voxels: 5e6, faces: 500e3 };
/** A run has two ends, and a rounded shape has about as many faces across each other axis. */
const FACES_A_RUN = 6;
const COARSENING_STEP = 1.05;

function inVoxels({ dims, values }: Volume): Volume {
  return { dims, spacing: [1, 1, 1], origin: [0, 0, 0], values };
}

export function trueSurface(
  scan: Volume,
  range: IntensityRange,
  groups: Groups,
  group: number,
  most = MOST_IN_SURFACE,
): TrueSurface {
  const voxels = inVoxels(scan);
  const bounds = boundsOf(voxels, groups, group);
  let faces = 0;
  forEachRun(groups, (run) => {
    if (groups.groupOf[run] === group) faces += FACES_A_RUN;
  });
  const bulk = Math.max(voxelCount(bounds) / most.box, groups.sizes[group] / most.voxels);
  let gap = 1;
  while (gap * gap * gap < bulk || gap * gap * most.faces < faces) gap *= COARSENING_STEP;
  if (gap === 1) return surfaceOf(voxels, range, groups, group, 1);

  const cover = resampleGroup(voxels, groups, group, gridRound(bounds, gap));
  const parts = findGroups(cover, OPEN);
  if (parts.sizes.length === 0) throw new Error('The group is a huge web of noise. Try another range.');
  return surfaceOf(cover, OPEN, parts, largestGroup(parts), gap);
}

function surfaceOf(volume: Volume, range: IntensityRange, groups: Groups, group: number, coarseness: number) {
  const lumen = isolateLumen(volume, groups, group);
  return { lumen, rough: extractSurface(lumen, volume, range), coarseness };
}
