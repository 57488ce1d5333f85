import { type Groups, largestGroup } from './groups';
import type { Grid } from './volume';

/** The group that holds a voxel. Where there is none, or no voxel is given, it is the largest. */
export function pickGroup({ dims: [width] }: Grid, groups: Groups, voxel: number | undefined): number {
  if (voxel !== undefined) {
    const row = Math.floor(voxel / width);
    const x = voxel - row * width;
    for (let run = groups.firstRun[row]; run < groups.firstRun[row + 1]; run++) {
      if (x >= groups.starts[run] && x < groups.ends[run]) return groups.groupOf[run];
    }
  }
  return largestGroup(groups);
}
