import { lowestBit, WORD_BITS } from '../math/bits';
import { BOX_FLOATS } from './box-lists';
import { MOST_CELLS, type Sortable, sortIntoCells } from './octree-sort';

/**
 * Boxes sorted into octants by their centres. Each node's bounds fit what is under it, so a box of
 * any size is in just one leaf. Nodes are stored depth first: a walk goes on to the next node to go
 * down, and to `after` to pass a node by. It is made anew whenever things move, and never allocates.
 */
export interface Octree extends Sortable {
  /** The boxes in the order of `ids`, which is that of the leaves. */
  readonly sortedBoxes: Float64Array;
  /** The box round each node. */
  readonly bounds: Float64Array;
  /** For each node, the first node that is not under it. For a leaf, that is the next. */
  readonly after: Int32Array;
  /** For each node, and one past the last, where its ids begin. */
  readonly firstId: Int32Array;
  idCount: number;
  nodeCount: number;
  /** How many of the nodes hold the ids that are paired. They come first. */
  pairedNodeCount: number;
}

/** Pairing gives each box of a leaf one bit of a word. */
export const LEAF_SIZE = WORD_BITS;
/** What is still crowded after so many sorts is left unsorted. Only boxes spread over some twenty powers of ten get there. */
const MOST_SORTS = 64;

/** For each sort within a sort, where each cell's ids begin. */
const startsBySort: Int32Array[] = [];

/** A tree for ids below `capacity`. */
export function createOctree(capacity: number): Octree {
  const mostNodes = 2 * capacity;
  return {
    boxes: new Float64Array(capacity * BOX_FLOATS),
    ids: new Uint32Array(capacity),
    sortedBoxes: new Float64Array(capacity * BOX_FLOATS),
    bounds: new Float64Array(mostNodes * BOX_FLOATS),
    after: new Int32Array(mostNodes),
    firstId: new Int32Array(mostNodes + 1),
    cells: new Int32Array(capacity),
    unsorted: new Uint32Array(capacity),
    idCount: 0,
    nodeCount: 0,
    pairedNodeCount: 0,
  };
}

function addLeaf(tree: Octree, start: number, end: number): void {
  const { boxes, ids, sortedBoxes, bounds } = tree;
  const leaf = tree.nodeCount++;
  tree.firstId[leaf] = start;
  tree.after[leaf] = leaf + 1;
  let x0 = Infinity;
  let y0 = Infinity;
  let z0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  let z1 = -Infinity;
  for (let index = start; index < end; index++) {
    const from = ids[index] * BOX_FLOATS;
    const to = index * BOX_FLOATS;
    const leastX = boxes[from];
    const leastY = boxes[from + 1];
    const leastZ = boxes[from + 2];
    const mostX = boxes[from + 3];
    const mostY = boxes[from + 4];
    const mostZ = boxes[from + 5];
    sortedBoxes[to] = leastX;
    sortedBoxes[to + 1] = leastY;
    sortedBoxes[to + 2] = leastZ;
    sortedBoxes[to + 3] = mostX;
    sortedBoxes[to + 4] = mostY;
    sortedBoxes[to + 5] = mostZ;
    if (leastX < x0) x0 = leastX;
    if (leastY < y0) y0 = leastY;
    if (leastZ < z0) z0 = leastZ;
    if (mostX > x1) x1 = mostX;
    if (mostY > y1) y1 = mostY;
    if (mostZ > z1) z1 = mostZ;
  }
  bounds[leaf * BOX_FLOATS] = x0;
  bounds[leaf * BOX_FLOATS + 1] = y0;
  bounds[leaf * BOX_FLOATS + 2] = z0;
  bounds[leaf * BOX_FLOATS + 3] = x1;
  bounds[leaf * BOX_FLOATS + 4] = y1;
  bounds[leaf * BOX_FLOATS + 5] = z1;
}

/** Finishes a node once all that is under it has been added. */
function closeParent({ bounds, after, firstId, nodeCount }: Octree, parent: number): void {
  firstId[parent] = firstId[parent + 1];
  after[parent] = nodeCount;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let child = parent + 1; child < nodeCount; child = after[child]) {
      least = Math.min(least, bounds[child * BOX_FLOATS + axis]);
      most = Math.max(most, bounds[child * BOX_FLOATS + 3 + axis]);
    }
    bounds[parent * BOX_FLOATS + axis] = least;
    bounds[parent * BOX_FLOATS + 3 + axis] = most;
  }
}

/** Adds ids that need no sorting, or that no sort can part. */
function addLeaves(tree: Octree, start: number, end: number): void {
  const parent = end - start > LEAF_SIZE ? tree.nodeCount++ : -1;
  for (let first = start; first < end; first += LEAF_SIZE)
    addLeaf(tree, first, Math.min(end, first + LEAF_SIZE));
  if (parent >= 0) closeParent(tree, parent);
}

/**
 * Adds a run of cells, under a parent that has `parentSize` ids. Two or four octants that adjoin
 * share a leaf if they fit in one, which keeps leaves about equally full.
 */
function addCells(tree: Octree, sort: number, first: number, count: number, parentSize: number): void {
  const start = startsBySort[sort][first];
  const end = startsBySort[sort][first + count];
  if (end === start) return;
  if (count === 1 || end - start <= LEAF_SIZE) {
    addIds(tree, start, end, sort + 1, parentSize);
    return;
  }
  const isParent = lowestBit(count) % 3 === 0 && end - start < parentSize;
  const node = isParent ? tree.nodeCount++ : -1;
  addCells(tree, sort, first, count >> 1, isParent ? end - start : parentSize);
  addCells(tree, sort, first + (count >> 1), count >> 1, isParent ? end - start : parentSize);
  if (isParent) closeParent(tree, node);
}

/** Each sort fits its cube afresh, so a far-flung box costs one more sort and leaves the rest finely divided. */
function addIds(tree: Octree, start: number, end: number, sort: number, parentSize: number): void {
  let cellCount = 1;
  if (end - start > LEAF_SIZE && sort < MOST_SORTS) {
    startsBySort[sort] ??= new Int32Array(MOST_CELLS + 1);
    cellCount = sortIntoCells(tree, start, end, startsBySort[sort]);
  }
  if (cellCount > 1) addCells(tree, sort, 0, cellCount, parentSize);
  else addLeaves(tree, start, end);
}

/** Adds some ids as a branch of the root. After `rebuildOctree`, they can be found but are never paired. */
export function addBranch(tree: Octree, ids: Uint32Array): void {
  if (ids.length === 0) return;
  tree.ids.set(ids, tree.idCount);
  addIds(tree, tree.idCount, tree.idCount + ids.length, 0, ids.length + 1);
  tree.idCount += ids.length;
  tree.firstId[tree.nodeCount] = tree.idCount;
}

/** Begins the tree again, with the ids that are to be paired. */
export function rebuildOctree(tree: Octree, ids: Uint32Array): void {
  tree.idCount = 0;
  tree.nodeCount = 0;
  addBranch(tree, ids);
  tree.pairedNodeCount = tree.nodeCount;
}
