import { forEachRowOf, type Groups } from './groups';
import { type Grid, perAxis, wholePerAxis } from './volume';

/** The part of a scan's grid that just holds one group. */
export function boundsOf({ dims, spacing, origin }: Grid, groups: Groups, group: number): Grid {
  const low = [Infinity, Infinity, Infinity];
  const high = [0, 0, 0];
  function include(axis: number, first: number, last: number): void {
    low[axis] = Math.min(low[axis], first);
    high[axis] = Math.max(high[axis], last);
  }
  forEachRowOf(groups, group, dims[1], (y, z, first, last) => {
    include(0, groups.starts[first], groups.ends[last] - 1);
    include(1, y, y);
    include(2, z, z);
  });
  return {
    dims: wholePerAxis((axis) => high[axis] + 1 - low[axis]),
    spacing,
    origin: perAxis((axis) => origin[axis] + low[axis] * spacing[axis]),
  };
}
