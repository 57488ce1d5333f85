import { append, emptyList, itemsOf } from './number-list';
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

/** At 16 bytes each. A whole-body CT has a few million, and only noise has more. */
const MOST_RUNS = 40e6;

export function findRuns({ dims, values }: Volume, { least, most }: IntensityRange): Runs {
  const width = dims[0];
  const rows = dims[1] * dims[2];
  const firstRun = new Uint32Array(rows + 1);
  const [starts, ends] = [emptyList(), emptyList()];
  const edges = new Uint32Array(width + 1);
  for (let row = 0; row < rows; row++) {
    const count = findEdges(edges, values, row * width, least, most);
    for (let edge = 0; edge < count; edge += 2) {
      append(starts, edges[edge]);
      append(ends, edges[edge + 1]);
    }
    firstRun[row + 1] = starts.length;
    if (starts.length > MOST_RUNS)
      throw new Error(`The range keeps over ${MOST_RUNS / 1e6} million specks of noise. Try a narrower one.`);
  }
  return { firstRun, starts: itemsOf(starts), ends: itemsOf(ends) };
}

/** Lists each x where a row enters or leaves a range, and counts them. */
function findEdges(
  out: Uint32Array,
  values: Volume['values'],
  first: number,
  least: number,
  most: number,
): number {
  const end = first + out.length - 1;
  let count = 0;
  for (let voxel = first; voxel < end; voxel++) {
    // Most of a scan is darker than the range, and is passed four voxels at a stride.
    while (
      voxel + 4 < end &&
      values[voxel] < least &&
      values[voxel + 1] < least &&
      values[voxel + 2] < least &&
      values[voxel + 3] < least
    )
      voxel += 4;
    if (!(values[voxel] >= least && values[voxel] <= most)) continue;
    out[count++] = voxel - first;
    while (voxel < end && values[voxel] >= least && values[voxel] <= most) voxel++;
    out[count++] = voxel - first;
  }
  return count;
}

/** Groups the voxels within a range, joining those that share a face. */
export function findGroups(volume: Volume, range: IntensityRange): Groups {
  return groupRuns(findRuns(volume, range), volume.dims[1]);
}

/** Groups the runs of a grid that has `height` rows in a slice. */
export function groupRuns({ firstRun, starts, ends }: Runs, height: number): Groups {
  const sizes = new Uint32Array(starts.length);
  const groups = { firstRun, starts, ends, groupOf: new Uint32Array(starts.length), sizes };
  const { groupOf } = groups;
  for (let run = 0; run < starts.length; run++) groupOf[run] = run;
  for (let row = 0; row < firstRun.length - 1; row++) {
    if (firstRun[row] === firstRun[row + 1]) continue;
    if (row % height > 0) joinRows(groups, row, row - 1);
    if (row >= height) joinRows(groups, row, row - height);
  }
  for (let run = 0; run < starts.length; run++) {
    groupOf[run] = groupOf[groupOf[run]];
    sizes[groupOf[run]] += ends[run] - starts[run];
  }
  return groups;
}

/** While rows are being joined, each run points to an earlier one of its group, or to itself. */
function rootOf(groupOf: Uint32Array, from: number): number {
  let run = from;
  while (groupOf[run] !== run) {
    groupOf[run] = groupOf[groupOf[run]];
    run = groupOf[run];
  }
  return run;
}

function joinRows({ firstRun, starts, ends, groupOf }: Groups, row: number, otherRow: number): void {
  const end = firstRun[row + 1];
  const otherEnd = firstRun[otherRow + 1];
  let run = firstRun[row];
  let other = firstRun[otherRow];
  while (run < end && other < otherEnd) {
    if (starts[run] < ends[other] && starts[other] < ends[run]) {
      const root = rootOf(groupOf, run);
      const otherRoot = rootOf(groupOf, other);
      groupOf[Math.max(root, otherRoot)] = Math.min(root, otherRoot);
    }
    if (ends[run] < ends[other]) run++;
    else other++;
  }
}

export function largestGroup({ sizes }: Groups): number {
  if (sizes.length === 0) throw new Error('No voxel lies within the range of intensities.');
  let largest = 0;
  for (let group = 1; group < sizes.length; group++) if (sizes[group] > sizes[largest]) largest = group;
  return largest;
}

export function forEachRun({ firstRun }: Runs, visit: (run: number, row: number) => void): void {
  for (let row = 0; row < firstRun.length - 1; row++) {
    for (let run = firstRun[row]; run < firstRun[row + 1]; run++) visit(run, row);
  }
}

/** Visits each row that a group has a part in, with the first and the last of its runs there. */
export function forEachRowOf(
  { firstRun, groupOf }: Groups,
  group: number,
  height: number,
  visit: (y: number, z: number, first: number, last: number) => void,
): void {
  for (let row = 0; row < firstRun.length - 1; row++) {
    let first = firstRun[row];
    let last = firstRun[row + 1] - 1;
    while (first <= last && groupOf[first] !== group) first++;
    while (last > first && groupOf[last] !== group) last--;
    if (first <= last) visit(row % height, (row / height) | 0, first, last);
  }
}
