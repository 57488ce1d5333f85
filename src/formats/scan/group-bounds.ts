import { forEachRun, type Groups } from './groups';
import { type Grid, perAxis } from './volume';

/** The part of a scan's grid that just holds one group. */
export function boundsOf({ dims, spacing, origin }: Grid, groups: Groups, group: number): Grid {
  const low = [Infinity, Infinity, Infinity];
  const high = [0, 0, 0];
  function include(axis: number, first: number, last: number): void {
    low[axis] = Math.min(low[axis], first);
    high[axis] = Math.max(high[axis], last);
  }
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    const z = Math.floor(row / dims[1]);
    include(0, groups.starts[run], groups.ends[run] - 1);
    include(1, row - z * dims[1], row - z * dims[1]);
    include(2, z, z);
  });
  return {
    dims: perAxis((axis) => high[axis] + 1 - low[axis]),
    spacing,
    origin: perAxis((axis) => origin[axis] + low[axis] * spacing[axis]),
  };
}
