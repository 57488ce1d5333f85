import { gapWithin } from '../../formats/scan/fit';
import { boundsOf } from '../../formats/scan/group-bounds';
import { findGroups, forEachRun, type Groups } from '../../formats/scan/groups';
import { isolateLumen } from '../../formats/scan/lumen';
import { gridRound, OPEN, resampleGroup } from '../../formats/scan/resample';
import { type ShadedMesh, smoothSurface } from '../../formats/scan/smooth';
import { extractSurface } from '../../formats/scan/surface';
import type { Triple, Volume } from '../../formats/scan/volume';

/** A little more than is open, so that twigs thinner than the grid still show. */
const SKETCHED = { ...OPEN, least: 0.7 * OPEN.least };

/** One group of a scan, or of a thinned copy of it. */
export interface Selection {
  volume: Volume;
  /** The scan's voxels in one of the volume's, along each axis. */
  strides: Triple;
  groups: Groups;
  group: number;
}

/** Whether a voxel of the scan is in the group. */
export function holds(
  { volume, strides, groups, group }: Selection,
  x: number,
  y: number,
  z: number,
): boolean {
  const row = Math.floor(y / strides[1]) + volume.dims[1] * Math.floor(z / strides[2]);
  const at = x / strides[0];
  for (let run = groups.firstRun[row]; run < groups.firstRun[row + 1]; run++) {
    if (at < groups.ends[run]) return at >= groups.starts[run] && groups.groupOf[run] === group;
  }
  return false;
}

/** A voxel of the scan where slices show the group well: amid the longest run in its fullest axial slice. */
export function heartOf({ volume, strides, groups, group }: Selection): Triple {
  const [, height] = volume.dims;
  const areas = new Float64Array(height);
  const longest = Array.from({ length: height }, () => ({ length: 0, x: 0, z: 0 }));
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    const y = row % height;
    const length = groups.ends[run] - groups.starts[run];
    areas[y] += length;
    if (length > longest[y].length)
      longest[y] = { length, x: groups.starts[run] + (length >> 1), z: Math.floor(row / height) };
  });
  const y = areas.indexOf(Math.max(...areas));
  return [longest[y].x * strides[0], y * strides[1], longest[y].z * strides[2]];
}

/** The group's walls, drawn on a grid of at most so many voxels. Too faint a group has none. */
export function sketchSurface(
  { volume, groups, group }: Selection,
  mostVoxels: number,
): ShadedMesh | undefined {
  const bounds = boundsOf(volume, groups, group);
  const gap = Math.max(gapWithin(bounds, mostVoxels), 0.7 * Math.min(...volume.spacing));
  const cover = resampleGroup(volume, groups, group, gridRound(bounds, gap));
  const parts = findGroups(cover, SKETCHED);
  if (parts.sizes.length === 0) return undefined;
  // A coarse grid breaks thin vessels into parts, which are still one group.
  parts.groupOf.fill(0);
  return smoothSurface(extractSurface(isolateLumen(cover, parts, 0), cover, SKETCHED));
}
