import type { IntensityRange, Volume } from './volume';

/** Unbroken stretches of voxels along x. Vessels fill little of a scan, so these are few. */
export interface Runs {
  /** Row `y + z * dims[1]` holds runs `firstRun[row]` up to, but not including, `firstRun[row + 1]`. */
  firstRun: Uint32Array;
  /** The x of each run's first voxel. */
  starts: Uint32Array;
  /** The x just past each run's last voxel. */
  ends: Uint32Array;
}

export interface Groups extends Runs {
  /** The group of each run, which is the number of that group's earliest run. */
  groupOf: Uint32Array;
  /** The voxels in each group. */
  sizes: Uint32Array;
}

export function findRuns({ dims, values }: Volume, { least, most }: IntensityRange): Runs {
  const width = dims[0];
  const rows = dims[1] * dims[2];
  const firstRun = new Uint32Array(rows + 1);
  const starts: number[] = [];
  const ends: number[] = [];
  for (let row = 0; row < rows; row++) {
    const first = row * width;
    const end = first + width;
    for (let voxel = first; voxel < end; voxel++) {
      if (!(values[voxel] >= least && values[voxel] <= most)) continue;
      starts.push(voxel - first);
      while (voxel < end && values[voxel] >= least && values[voxel] <= most) voxel++;
      ends.push(voxel - first);
    }
    firstRun[row + 1] = starts.length;
  }
  return { firstRun, starts: Uint32Array.from(starts), ends: Uint32Array.from(ends) };
}

/** Groups the voxels within a range, joining those that share a face. */
export function findGroups(volume: Volume, range: IntensityRange): Groups {
  const runs = findRuns(volume, range);
  const { firstRun, starts, ends } = runs;
  const groupOf = starts.map((_, run) => run);

  function rootOf(from: number): number {
    let run = from;
    while (groupOf[run] !== run) {
      groupOf[run] = groupOf[groupOf[run]];
      run = groupOf[run];
    }
    return run;
  }

  function joinRows(row: number, otherRow: number): void {
    let run = firstRun[row];
    let other = firstRun[otherRow];
    while (run < firstRun[row + 1] && other < firstRun[otherRow + 1]) {
      if (starts[run] < ends[other] && starts[other] < ends[run]) {
        const root = rootOf(run);
        const otherRoot = rootOf(other);
        groupOf[Math.max(root, otherRoot)] = Math.min(root, otherRoot);
      }
      if (ends[run] < ends[other]) run++;
      else other++;
    }
  }

  const height = volume.dims[1];
  for (let row = 0; row < firstRun.length - 1; row++) {
    if (row % height > 0) joinRows(row, row - 1);
    if (row >= height) joinRows(row, row - height);
  }
  const sizes = new Uint32Array(starts.length);
  for (let run = 0; run < starts.length; run++) {
    groupOf[run] = rootOf(run);
    sizes[groupOf[run]] += ends[run] - starts[run];
  }
  return { ...runs, groupOf, sizes };
}

export function largestGroup({ sizes }: Groups): number {
  if (sizes.length === 0) throw new Error('No voxel lies within the range of intensities.');
  return sizes.reduce((best, size, group) => (size > sizes[best] ? group : best), 0);
}

export function forEachRun({ firstRun }: Runs, visit: (run: number, row: number) => void): void {
  for (let row = 0; row < firstRun.length - 1; row++) {
    for (let run = firstRun[row]; run < firstRun[row + 1]; run++) visit(run, row);
  }
}
