import { lowestBit } from '../math/bits';
import { BOX_FLOATS } from './boxes';

/**
 * Boxes sorted into octants by their centres. Each node's bounds fit what is under it, so a box of
 * any size is in just one leaf. Nodes are stored depth first: a walk goes on to the next node to go
 * down, and to `after` to pass a node by. It is made anew whenever things move, and never allocates.
 */
export interface Octree {
  /** The box of each id, which the owner writes before adding that id. */
  readonly boxes: Float64Array;
  /** The ids in the order of the leaves, and their boxes in the same order. */
  readonly ids: Uint32Array;
  readonly sortedBoxes: Float64Array;
  readonly bounds: Float64Array;
  /** For each node, the first node that is not under it. For a leaf, that is the next. */
  readonly after: Int32Array;
  /** For each node, and one past the last, where its ids begin. */
  readonly firstId: Int32Array;
  /** Room to sort in. */
  readonly cells: Int32Array;
  readonly unsorted: Uint32Array;
  idCount: number;
  nodeCount: number;
  /** How many of the nodes hold the ids that are paired. They come first. */
  pairedNodeCount: number;
}

/** The compiler folds a constant of this module into the loops, but looks an imported one up each time. */
const FLOATS = BOX_FLOATS;
/** A leaf holds more only where they share one centre. */
const LEAF_SIZE = 16;
/** One sort goes through up to so many levels of octants, until a cell has about `CELL_SIZE` boxes. */
const MOST_LEVELS = 5;
const CELL_SIZE = 8;
/** What is still crowded after so many sorts shares a leaf. Only sizes over dozens of powers of ten get there. */
const MOST_SORTS = 64;

/** Each whole number with two zeros between its bits. Three of these interleave into a cell's Morton code. */
const SPREAD = Int32Array.from({ length: 1 << MOST_LEVELS }, (_, place) =>
  Number.parseInt(place.toString(2), 8),
);
/** The cube being sorted: its least corner, and then its width. */
const cube = new Float64Array(4);
/** For each sort within a sort, where each cell's ids begin. */
const startsBySort: Int32Array[] = [];

/** A tree for ids below `capacity`. */
export function createOctree(capacity: number): Octree {
  const mostNodes = 2 * capacity;
  return {
    boxes: new Float64Array(capacity * FLOATS),
    ids: new Uint32Array(capacity),
    sortedBoxes: new Float64Array(capacity * FLOATS),
    bounds: new Float64Array(mostNodes * FLOATS),
    after: new Int32Array(mostNodes),
    firstId: new Int32Array(mostNodes + 1),
    cells: new Int32Array(capacity),
    unsorted: new Uint32Array(capacity),
    idCount: 0,
    nodeCount: 0,
    pairedNodeCount: 0,
  };
}

// Cubes are measured in doubled units, in which a box's centre is the sum of its ends.
function fitCube({ boxes, ids }: Octree, start: number, end: number): void {
  cube[3] = 0;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let index = start; index < end; index++) {
      const box = ids[index] * FLOATS + axis;
      const centre = boxes[box] + boxes[box + 3];
      if (centre < least) least = centre;
      if (centre > most) most = centre;
    }
    cube[axis] = least;
    cube[3] = Math.max(cube[3], most - least);
  }
}

/** Sorts some ids into the cells of `cube`, so that those of every octant at every level lie together. */
function sortIntoCells(tree: Octree, start: number, end: number, levels: number, starts: Int32Array): void {
  const { boxes, ids, cells, unsorted } = tree;
  const cellCount = 1 << (3 * levels);
  const last = (1 << levels) - 1;
  const scale = (last + 0.999) / cube[3];
  const x = cube[0];
  const y = cube[1];
  const z = cube[2];
  starts.fill(0, 0, cellCount + 1);
  for (let index = start; index < end; index++) {
    const id = ids[index];
    const box = id * FLOATS;
    const cell =
      SPREAD[((boxes[box] + boxes[box + 3] - x) * scale) & last] |
      (SPREAD[((boxes[box + 1] + boxes[box + 4] - y) * scale) & last] << 1) |
      (SPREAD[((boxes[box + 2] + boxes[box + 5] - z) * scale) & last] << 2);
    cells[index] = cell;
    unsorted[index] = id;
    starts[cell]++;
  }
  for (let cell = 0, sum = start; cell <= cellCount; cell++) {
    sum += starts[cell];
    starts[cell] = sum;
  }
  for (let index = end - 1; index >= start; index--) ids[--starts[cells[index]]] = unsorted[index];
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
    const from = ids[index] * FLOATS;
    const to = index * FLOATS;
    sortedBoxes[to] = boxes[from];
    sortedBoxes[to + 1] = boxes[from + 1];
    sortedBoxes[to + 2] = boxes[from + 2];
    sortedBoxes[to + 3] = boxes[from + 3];
    sortedBoxes[to + 4] = boxes[from + 4];
    sortedBoxes[to + 5] = boxes[from + 5];
    if (sortedBoxes[to] < x0) x0 = sortedBoxes[to];
    if (sortedBoxes[to + 1] < y0) y0 = sortedBoxes[to + 1];
    if (sortedBoxes[to + 2] < z0) z0 = sortedBoxes[to + 2];
    if (sortedBoxes[to + 3] > x1) x1 = sortedBoxes[to + 3];
    if (sortedBoxes[to + 4] > y1) y1 = sortedBoxes[to + 4];
    if (sortedBoxes[to + 5] > z1) z1 = sortedBoxes[to + 5];
  }
  bounds[leaf * FLOATS] = x0;
  bounds[leaf * FLOATS + 1] = y0;
  bounds[leaf * FLOATS + 2] = z0;
  bounds[leaf * FLOATS + 3] = x1;
  bounds[leaf * FLOATS + 4] = y1;
  bounds[leaf * FLOATS + 5] = z1;
}

function fitParent({ bounds, after, nodeCount }: Octree, parent: number): void {
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let child = parent + 1; child < nodeCount; child = after[child]) {
      least = Math.min(least, bounds[child * FLOATS + axis]);
      most = Math.max(most, bounds[child * FLOATS + 3 + axis]);
    }
    bounds[parent * FLOATS + axis] = least;
    bounds[parent * FLOATS + 3 + axis] = most;
  }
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
  if (!isParent) return;
  tree.firstId[node] = start;
  tree.after[node] = tree.nodeCount;
  fitParent(tree, node);
}

/** Each sort fits its cube afresh, so a far-flung box costs one more sort and leaves the rest finely divided. */
function addIds(tree: Octree, start: number, end: number, sort: number, parentSize: number): void {
  const isCrowded = end - start > LEAF_SIZE && sort < MOST_SORTS;
  if (isCrowded) fitCube(tree, start, end);
  if (!isCrowded || cube[3] === 0) {
    addLeaf(tree, start, end);
    return;
  }
  let levels = 1;
  while (levels < MOST_LEVELS && CELL_SIZE << (3 * levels) < end - start) levels++;
  startsBySort[sort] ??= new Int32Array((1 << (3 * MOST_LEVELS)) + 1);
  sortIntoCells(tree, start, end, levels, startsBySort[sort]);
  addCells(tree, sort, 0, 1 << (3 * levels), parentSize);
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
