import { smoothstep } from '../../math/scalar';
import type { Groups } from './groups';
import { type Grid, type IntensityRange, perAxis, voxelCount, wholePerAxis } from './volume';

/** How much of each cubic voxel is open, from 0 to `FULL`. The outermost voxels are solid. */
export interface Cover extends Grid {
  values: Uint8Array;
}

export const FULL = 255;
export const OPEN = { least: FULL / 2, most: FULL } satisfies IntensityRange;

/** The blur reaches this many voxels, old or new, whichever are larger. It hides their steps, and noise. */
const BLUR = 1.4;

/** A grid of cubes with sides of `gap`, which holds what lies in another once that is blurred. */
export function gridRound({ dims, spacing, origin }: Grid, gap: number): Grid {
  const margin = perAxis((axis) => spacing[axis] / 2 + BLUR * Math.max(gap, spacing[axis]) + gap);
  return {
    dims: wholePerAxis((axis) => Math.ceil(((dims[axis] - 1) * spacing[axis] + 2 * margin[axis]) / gap) + 1),
    spacing: [gap, gap, gap],
    origin: perAxis((axis) => origin[axis] - margin[axis]),
  };
}

/** Draws one group of a scan, a little blurred, on a grid from `gridRound`. */
export function resampleGroup(scan: Grid, groups: Groups, group: number, grid: Grid): Cover {
  const [gap] = grid.spacing;

  /** Spreads the old voxels from `start` up to `end`, along one axis, over the new. */
  function spread(axis: number, start: number, end: number, add: (at: number, weight: number) => void): void {
    const from = scan.origin[axis] + (start - 0.5) * scan.spacing[axis] - grid.origin[axis];
    const to = from + (end - start) * scan.spacing[axis];
    const far = BLUR * Math.max(gap, scan.spacing[axis]);
    for (let at = Math.ceil((from - far) / gap); at * gap < to + far; at++)
      add(at, smoothstep(-far, far, to - at * gap) - smoothstep(-far, far, from - at * gap));
  }

  const sums = new Float32Array(voxelCount(grid));
  const line = new Float32Array(grid.dims[0]);
  const plane = new Float32Array(grid.dims[0] * grid.dims[1]);
  const intoLine = (x: number, weight: number) => {
    line[x] += weight;
  };
  const intoPlane = (y: number, weight: number) => addScaled(plane, y * line.length, line, weight);
  const intoSums = (z: number, weight: number) => addScaled(sums, z * plane.length, plane, weight);
  for (let z = 0, row = 0; z < scan.dims[2]; z++) {
    let lines = 0;
    for (let y = 0; y < scan.dims[1]; y++, row++) {
      let runs = 0;
      for (let run = groups.firstRun[row]; run < groups.firstRun[row + 1]; run++) {
        if (groups.groupOf[run] !== group) continue;
        if (runs++ === 0) line.fill(0);
        spread(0, groups.starts[run], groups.ends[run], intoLine);
      }
      if (runs === 0) continue;
      if (lines++ === 0) plane.fill(0);
      spread(1, y, y + 1, intoPlane);
    }
    if (lines > 0) spread(2, z, z + 1, intoSums);
  }
  const values = new Uint8Array(sums.length);
  for (let voxel = 0; voxel < sums.length; voxel++) values[voxel] = FULL * sums[voxel] + 0.5;
  return { ...grid, values };
}

function addScaled(out: Float32Array, first: number, source: Float32Array, weight: number): void {
  for (let at = 0; at < source.length; at++) out[first + at] += weight * source[at];
}
