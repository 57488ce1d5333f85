import type { Octree } from './octree';

// A corner is rounded to nine bits on each axis and packed into one word, with a spare bit over each axis.
// One subtraction then serves all three: a spare bit survives where nothing was borrowed.
const MOST_COORDINATE = 511;
const SPARE_BITS = (1 << 9) | (1 << 19) | (1 << 29);

// A leaf's bounds are cut into slices, counted inward from each of its six faces. Each slice has a word, with a
// bit for each of the leaf's boxes that reaches that deep or deeper. Six words then try a box against them all.
const SLICE_BITS = 5;
const SLICES = 1 << SLICE_BITS;
const LAST_SLICE = SLICES - 1;
const LEAF_WORDS = 6 * SLICES;

/** Rules out most of a leaf's boxes in one step. Rounding can let a box through, but never holds one back. */
export interface LeafSieves {
  /** Corners come in twos: the least of a box, and then the greatest. */
  readonly boxCorners: Int32Array;
  readonly nodeCorners: Int32Array;
  /** For each leaf, how many low bits of a coordinate lie within one slice. */
  readonly shifts: Int32Array;
  readonly words: Int32Array;
}

export function createLeafSieves(boxCount: number, nodeCount: number): LeafSieves {
  return {
    boxCorners: new Int32Array(2 * boxCount),
    nodeCorners: new Int32Array(2 * nodeCount),
    shifts: new Int32Array(nodeCount),
    words: new Int32Array(LEAF_WORDS * nodeCount),
  };
}

/** Packs the corners of some boxes, as coordinates across the first box of `bounds`. */
function packCorners(out: Int32Array, boxes: Float64Array, count: number, bounds: Float64Array): void {
  const x = bounds[0];
  const y = bounds[1];
  const z = bounds[2];
  const xScale = MOST_COORDINATE / (bounds[3] - x);
  const yScale = MOST_COORDINATE / (bounds[4] - y);
  const zScale = MOST_COORDINATE / (bounds[5] - z);
  for (let corner = 0, at = 0; corner < 2 * count; corner++, at += 3) {
    out[corner] =
      ((boxes[at] - x) * xScale) |
      (((boxes[at + 1] - y) * yScale) << 10) |
      (((boxes[at + 2] - z) * zScale) << 20);
  }
}

/** On each axis, how far one packed corner lies beyond another, or zero if it falls short. */
function excess(corner: number, other: number): number {
  const difference = ((corner | SPARE_BITS) - other) | 0;
  const spared = difference & SPARE_BITS;
  return difference & (spared - (spared >> 9));
}

/** The word for some packed depths on one axis, where the words of three faces begin at `first`. */
function wordAt(first: number, depths: number, axis: number): number {
  return (first + (axis << SLICE_BITS) + ((depths >> (10 * axis)) & LAST_SLICE)) | 0;
}

function fillLeaf(
  { boxCorners, nodeCorners, shifts, words }: LeafSieves,
  leaf: number,
  start: number,
  end: number,
): void {
  const least = nodeCorners[2 * leaf];
  const most = nodeCorners[2 * leaf + 1];
  const size = most - least;
  const sizeBits = 32 - Math.clz32((size | (size >> 10) | (size >> 20)) & MOST_COORDINATE);
  const shift = Math.max(0, sizeBits - SLICE_BITS);
  shifts[leaf] = shift;
  const up = leaf * LEAF_WORDS;
  const down = up + 3 * SLICES;
  for (let index = start, bit = 1; index < end; index++, bit <<= 1) {
    const rise = (boxCorners[(index << 1) | 1] - least) >> shift;
    const fall = (most - boxCorners[index << 1]) >> shift;
    words[wordAt(up, rise, 0)] |= bit;
    words[wordAt(up, rise, 1)] |= bit;
    words[wordAt(up, rise, 2)] |= bit;
    words[wordAt(down, fall, 0)] |= bit;
    words[wordAt(down, fall, 1)] |= bit;
    words[wordAt(down, fall, 2)] |= bit;
  }
  for (let face = 0; face < 6; face++) {
    const first = up + face * SLICES;
    for (let at = wordAt(first, size >> (shift + 10 * (face % 3)), 0), deeper = 0; at >= first; at--) {
      deeper |= words[at];
      words[at] = deeper;
    }
  }
}

export function fillLeafSieves(sieves: LeafSieves, tree: Octree): void {
  const { firstId, sortedBoxes, bounds, pairedNodeCount } = tree;
  packCorners(sieves.boxCorners, sortedBoxes, firstId[pairedNodeCount], bounds);
  packCorners(sieves.nodeCorners, bounds, pairedNodeCount, bounds);
  sieves.words.fill(0, 0, LEAF_WORDS * pairedNodeCount);
  for (let node = 0; node < pairedNodeCount; node++) {
    if (firstId[node] < firstId[node + 1]) fillLeaf(sieves, node, firstId[node], firstId[node + 1]);
  }
}

/** A bit for each box of a leaf that may meet the box between two packed corners. */
export function siftLeaf(
  { nodeCorners, shifts, words }: LeafSieves,
  leaf: number,
  least: number,
  most: number,
): number {
  const rise = excess(least, nodeCorners[leaf << 1]) >> shifts[leaf];
  const fall = excess(nodeCorners[(leaf << 1) | 1], most) >> shifts[leaf];
  const up = Math.imul(leaf, LEAF_WORDS);
  const down = (up + 3 * SLICES) | 0;
  return (
    words[wordAt(up, rise, 0)] &
    words[wordAt(up, rise, 1)] &
    words[wordAt(up, rise, 2)] &
    words[wordAt(down, fall, 0)] &
    words[wordAt(down, fall, 1)] &
    words[wordAt(down, fall, 2)]
  );
}
