import { boundsOf } from './group-bounds';
import { forEachRowOf, forEachRun, type Groups, groupRuns, type Runs } from './groups';
import { emptyMask, include, type Mask, runsIn } from './mask';
import { openPinches } from './pinches';
import { type Grid, perAxis, type Triple, voxelNumber, wholePerAxis } from './volume';

/** The open voxels of a level. */
export interface Lumen extends Mask {
  /** Where voxel 0 lies in the scan, in voxels. */
  corner: Triple;
}

/** Solid voxels on every side. They close vessels cut by the scan's edge, and spare bounds checks. */
export const PADDING = 6;

/** Cuts one group out of a scan, and mends it so that its boundary is a single manifold. */
export function isolateLumen(scan: Grid, groups: Groups, group: number): Lumen {
  const bounds = boundsOf({ dims: scan.dims, spacing: [1, 1, 1], origin: [0, 0, 0] }, groups, group);
  const corner = wholePerAxis((axis) => bounds.origin[axis] - PADDING);
  const mask = emptyMask({
    dims: wholePerAxis((axis) => bounds.dims[axis] + 2 * PADDING),
    spacing: scan.spacing,
    origin: perAxis((axis) => scan.origin[axis] + corner[axis] * scan.spacing[axis]),
  });
  const { starts, ends, groupOf } = groups;
  forEachRowOf(groups, group, scan.dims[1], (y, z, first, last) => {
    const row = voxelNumber(mask, -corner[0], y - corner[1], z - corner[2]);
    for (let run = first; run <= last; run++)
      if (groupOf[run] === group) include(mask.bits, row + starts[run], ends[run] - starts[run]);
  });
  openPinches(mask);
  openIslands(mask);
  return Object.assign(mask, { corner });
}

/** Opens solid specks that float in the lumen. The padding makes the true outside group 0. */
function openIslands(mask: Mask): void {
  const [width, height] = mask.dims;
  const solid = groupRuns(gapsAround(runsIn(mask), width), height);
  forEachRun(solid, (run, row) => {
    if (solid.groupOf[run] === 0) return;
    include(mask.bits, row * width + solid.starts[run], solid.ends[run] - solid.starts[run]);
  });
}

/** What is left of each row: one gap before each run, and one after the last. */
function gapsAround(runs: Runs, width: number): Runs {
  const rows = runs.firstRun.length - 1;
  const firstRun = new Uint32Array(rows + 1);
  const starts = new Uint32Array(runs.starts.length + rows);
  const ends = new Uint32Array(starts.length);
  for (let row = 0, run = 0, gap = 0; row < rows; row++) {
    for (; run < runs.firstRun[row + 1]; run++) {
      ends[gap++] = runs.starts[run];
      starts[gap] = runs.ends[run];
    }
    ends[gap++] = width;
    firstRun[row + 1] = gap;
  }
  return { firstRun, starts, ends };
}
