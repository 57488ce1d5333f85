import { BOX_FLOATS } from './box-lists';
import type { Octree } from './octree';

/** Whether a box, given by the place of its first float, reaches into some part of space. */
export type Region = (boxes: Float64Array, box: number) => boolean;

/** Visits each id whose box reaches into a region, among the branches that have the first `nodeCount` nodes. */
export function forEachIn(
  tree: Octree,
  reaches: Region,
  visit: (id: number) => void,
  nodeCount = tree.nodeCount,
): void {
  const { bounds, after, firstId, sortedBoxes, ids } = tree;
  for (let node = 0; node < nodeCount; ) {
    if (!reaches(bounds, node * BOX_FLOATS)) {
      node = after[node];
      continue;
    }
    // A parent's ids begin where its first child's do, so only a leaf has any here.
    for (let index = firstId[node]; index < firstId[node + 1]; index++) {
      if (reaches(sortedBoxes, index * BOX_FLOATS)) visit(ids[index]);
    }
    node++;
  }
}
