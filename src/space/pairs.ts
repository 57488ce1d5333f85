import { lowestBit } from '../math/bits';
import { BOX_FLOATS } from './box-lists';
import { createLeafSieves, fillLeafSieves, siftLeaf } from './leaf-sieves';
import type { Octree } from './octree';

// Which boxes meet is a coin toss to the processor, and a wrong guess costs more than the test. So these
// loops seldom branch: they write every entry of a list, and add 1 or 0 to its length.

type Visit = (first: number, second: number) => void;

function createRoom(boxCount: number, nodeCount: number) {
  return {
    sieves: createLeafSieves(boxCount, nodeCount),
    /** The leaves near the one being paired, and then the boxes, by their places in the tree's order. */
    nearLeaves: new Int32Array(nodeCount),
    nearBoxes: new Int32Array(boxCount),
    /** For each entry of either list, the bits of the boxes still to be looked at. */
    suspects: new Int32Array(boxCount),
  };
}

let room = createRoom(0, 0);

/** `boxesOverlap`, as 1 or 0. */
const overlap = (boxes: Float64Array, one: number, other: number): number =>
  +(boxes[one] <= boxes[other + 3]) &
  +(boxes[one + 1] <= boxes[other + 4]) &
  +(boxes[one + 2] <= boxes[other + 5]) &
  +(boxes[other] <= boxes[one + 3]) &
  +(boxes[other + 1] <= boxes[one + 4]) &
  +(boxes[other + 2] <= boxes[one + 5]);

/** Lists the later leaves whose bounds meet those of a leaf, and gives their count. */
function gatherLeaves({ bounds, after, pairedNodeCount }: Octree, leaf: number): number {
  const { nearLeaves } = room;
  const x0 = bounds[leaf * BOX_FLOATS];
  const y0 = bounds[leaf * BOX_FLOATS + 1];
  const z0 = bounds[leaf * BOX_FLOATS + 2];
  const x1 = bounds[leaf * BOX_FLOATS + 3];
  const y1 = bounds[leaf * BOX_FLOATS + 4];
  const z1 = bounds[leaf * BOX_FLOATS + 5];
  let count = 0;
  for (let node = leaf + 1; node < pairedNodeCount; ) {
    const at = node * BOX_FLOATS;
    const meets =
      +(bounds[at] <= x1) &
      +(bounds[at + 1] <= y1) &
      +(bounds[at + 2] <= z1) &
      +(bounds[at + 3] >= x0) &
      +(bounds[at + 4] >= y0) &
      +(bounds[at + 5] >= z0);
    // The walk goes down into a node that it meets, and skips whatever is under any other.
    const under = after[node] - node - 1;
    nearLeaves[count] = node;
    count += meets & +(under === 0);
    node += 1 + (under & (meets - 1));
  }
  return count;
}

/** Lists a leaf's own boxes and then those of the near leaves that may reach into it, and gives their count. */
function gatherBoxes({ firstId }: Octree, leaf: number, leafCount: number): number {
  const { sieves, nearLeaves, nearBoxes, suspects } = room;
  const least = sieves.nodeCorners[2 * leaf];
  const most = sieves.nodeCorners[2 * leaf + 1];
  for (let rank = 0; rank < leafCount; rank++)
    suspects[rank] = siftLeaf(sieves, nearLeaves[rank], least, most);
  let count = 0;
  for (let index = firstId[leaf], end = firstId[leaf + 1]; index < end; index++) nearBoxes[count++] = index;
  for (let rank = 0; rank < leafCount; ) {
    const bits = suspects[rank];
    const rest = bits & (bits - 1);
    nearBoxes[count] = firstId[nearLeaves[rank]] + lowestBit(bits);
    count += +(bits !== 0);
    suspects[rank] = rest;
    rank += +(rest === 0);
  }
  return count;
}

/** Keeps the near boxes that may meet some earlier box of the leaf, notes which, and gives their count. */
function siftBoxes(leaf: number, nearCount: number): number {
  const { sieves, nearBoxes, suspects } = room;
  const { boxCorners } = sieves;
  let count = 0;
  // The leaf's own boxes come first, and each is tried only against those before it.
  for (let rank = 1, earlier = 1; rank < nearCount; rank++, earlier |= earlier << 1) {
    const index = nearBoxes[rank];
    const bits = earlier & siftLeaf(sieves, leaf, boxCorners[index << 1], boxCorners[(index << 1) | 1]);
    nearBoxes[count] = index;
    suspects[count] = bits;
    count += +(bits !== 0);
  }
  return count;
}

function confirm({ ids, sortedBoxes }: Octree, first: number, count: number, visit: Visit): void {
  const { nearBoxes, suspects } = room;
  for (let rank = 0; rank < count; ) {
    const bits = suspects[rank];
    const rest = bits & (bits - 1);
    const one = first + lowestBit(bits);
    const other = nearBoxes[rank];
    suspects[rank] = rest;
    rank += +(rest === 0);
    if (!overlap(sortedBoxes, one * BOX_FLOATS, other * BOX_FLOATS)) continue;
    // The lower id comes first.
    const swap = (ids[one] ^ ids[other]) & ((ids[other] - ids[one]) >> 31);
    visit(ids[one] ^ swap, ids[other] ^ swap);
  }
}

/** Visits each pair of ids whose boxes overlap once, the lower id first. */
export function forEachOverlap(tree: Octree, visit: Visit): void {
  const { ids, after, firstId, pairedNodeCount } = tree;
  if (room.nearBoxes.length <= ids.length || room.nearLeaves.length < pairedNodeCount) {
    room = createRoom(
      Math.max(room.nearBoxes.length, ids.length + 1),
      Math.max(room.nearLeaves.length, 2 * pairedNodeCount),
    );
  }
  fillLeafSieves(room.sieves, tree);
  for (let node = 0; node < pairedNodeCount; node++) {
    if (after[node] > node + 1) continue;
    const nearCount = gatherBoxes(tree, node, gatherLeaves(tree, node));
    confirm(tree, firstId[node], siftBoxes(node, nearCount), visit);
  }
}
