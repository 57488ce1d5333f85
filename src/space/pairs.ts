import { BOX_FLOATS } from './boxes';
import type { Octree } from './octree';

// A corner is rounded to nine bits on each axis and packed into one word, with a spare bit over each
// axis. One subtraction then compares all three: a spare bit survives where nothing was borrowed.
const STEPS = 511;
const SPARE_BITS = (1 << 9) | (1 << 19) | (1 << 29);

/** Corners come in twos: the least of a box, and then the greatest, with its spare bits set. */
function createRoom(capacity: number) {
  return {
    boxCorners: new Int32Array(2 * capacity),
    nodeCorners: new Int32Array(4 * capacity),
    /** The boxes that may reach into one leaf: their places in the tree's order, and their corners. */
    near: new Int32Array(capacity),
    nearCorners: new Int32Array(2 * capacity),
  };
}

let room = createRoom(0);

/** Packs the corners of some boxes, as steps across the first box of `bounds`. */
function packCorners(out: Int32Array, boxes: Float64Array, count: number, bounds: Float64Array): void {
  const x = bounds[0];
  const y = bounds[1];
  const z = bounds[2];
  const xScale = STEPS / (bounds[3] - x);
  const yScale = STEPS / (bounds[4] - y);
  const zScale = STEPS / (bounds[5] - z);
  for (let corner = 0, at = 0; corner < 2 * count; corner++, at += 3) {
    out[corner] =
      ((boxes[at] - x) * xScale) |
      (((boxes[at + 1] - y) * yScale) << 10) |
      (((boxes[at + 2] - z) * zScale) << 20) |
      (-(corner & 1) & SPARE_BITS);
  }
}

/** Zero if two packed boxes overlap. Rounding can join boxes that are apart, but never parts any. */
const gapsBetween = (least: number, most: number, otherLeast: number, otherMost: number): number =>
  ~((most - otherLeast) & (otherMost - least)) & SPARE_BITS;

/** `boxesOverlap`, unrolled for the hot loops. */
const overlap = (boxes: Float64Array, one: number, other: number): boolean =>
  boxes[one] <= boxes[other + 3] &&
  boxes[one + 1] <= boxes[other + 4] &&
  boxes[one + 2] <= boxes[other + 5] &&
  boxes[other] <= boxes[one + 3] &&
  boxes[other + 1] <= boxes[one + 4] &&
  boxes[other + 2] <= boxes[one + 5];

/** Lists a leaf's own boxes and then each later one that may reach into its bounds, and gives their count. */
function gatherNear({ bounds, after, firstId, pairedNodeCount }: Octree, leaf: number): number {
  const { boxCorners, nodeCorners, near, nearCorners } = room;
  const least = nodeCorners[2 * leaf];
  const most = nodeCorners[2 * leaf + 1];
  let count = 0;
  for (let node = leaf; node < pairedNodeCount; ) {
    // A far-flung box makes the steps coarse, so the walk checks the true bounds too.
    if (
      gapsBetween(least, most, nodeCorners[node << 1], nodeCorners[(node << 1) | 1]) ||
      !overlap(bounds, leaf * BOX_FLOATS, node * BOX_FLOATS)
    ) {
      node = after[node];
      continue;
    }
    const end = firstId[node + 1];
    for (let index = firstId[node]; index < end; index++) {
      // Which boxes are near is too hard to predict, so each is written, and only those are counted.
      const gaps = gapsBetween(least, most, boxCorners[index << 1], boxCorners[(index << 1) | 1]);
      near[count] = index;
      count = (count + ((gaps - 1) >>> 31)) | 0;
    }
    node++;
  }
  for (let rank = 0; rank < count; rank++) {
    nearCorners[rank << 1] = boxCorners[near[rank] << 1];
    nearCorners[(rank << 1) | 1] = boxCorners[(near[rank] << 1) | 1];
  }
  return count;
}

type Visit = (first: number, second: number) => void;

function confirm({ ids, sortedBoxes }: Octree, one: number, other: number, visit: Visit): void {
  if (!overlap(sortedBoxes, one * BOX_FLOATS, other * BOX_FLOATS)) return;
  // The lower id, without a branch that would go each way half the time.
  const swap = (ids[one] ^ ids[other]) & ((ids[other] - ids[one]) >> 31);
  visit(ids[one] ^ swap, ids[other] ^ swap);
}

/** Pairs a leaf's own boxes with those that follow them in `near`. Two go at a time, which halves the reading. */
function pairLeaf(tree: Octree, ownCount: number, nearCount: number, visit: Visit): void {
  const { near, nearCorners } = room;
  for (let rank = 0; rank < ownCount; rank += 2) {
    const least = nearCorners[rank << 1];
    const most = nearCorners[(rank << 1) | 1];
    const hasTwin = rank + 1 < ownCount;
    const twinLeast = hasTwin ? nearCorners[(rank + 1) << 1] : least;
    const twinMost = hasTwin ? nearCorners[((rank + 1) << 1) | 1] : most;
    for (let later = rank + 1; later < nearCount; later++) {
      const otherLeast = nearCorners[later << 1];
      const otherMost = nearCorners[(later << 1) | 1];
      if (!gapsBetween(least, most, otherLeast, otherMost)) confirm(tree, near[rank], near[later], visit);
      if (!gapsBetween(twinLeast, twinMost, otherLeast, otherMost) && hasTwin && later > rank + 1) {
        confirm(tree, near[rank + 1], near[later], visit);
      }
    }
  }
}

/** Visits each pair of ids whose boxes overlap once, the lower id first. */
export function forEachOverlap(tree: Octree, visit: Visit): void {
  const { ids, firstId, sortedBoxes, bounds, pairedNodeCount } = tree;
  if (room.near.length < ids.length) room = createRoom(ids.length);
  packCorners(room.boxCorners, sortedBoxes, firstId[pairedNodeCount], bounds);
  packCorners(room.nodeCorners, bounds, pairedNodeCount, bounds);
  for (let node = 0; node < pairedNodeCount; node++) {
    const ownCount = firstId[node + 1] - firstId[node];
    if (ownCount > 0) pairLeaf(tree, ownCount, gatherNear(tree, node), visit);
  }
}
