// This file imports nothing, since only then does esbuild write its numbers into the loops that use them.

/** A mesh's triangles, sorted so that each few neighbours make a leaf. */
export interface Leaves {
  /** The three corners of each triangle. */
  corners: Float32Array;
  /** Each leaf's first triangle, and lastly the number of triangles. */
  firsts: Int32Array;
}

export const TRIANGLE_SIZE = 9;
export const LEAF_TRIANGLES = 4;

/**
 * A tree of boxes, measured in whole steps. Along each axis a box is a span: one word that holds its room
 * below and its room above, in 15 bits each. So one subtraction compares both ends of two spans.
 */
export interface PackedBoxes {
  /** The x, y and z of step 0, and then the `SCALE`, in steps to a unit. */
  frame: Float64Array;
  /**
   * Each node is `BRANCHES` boxes, and the root comes first. A box is its spans along x, y and z, and then
   * its `LINK`: where the node inside it starts, the complement of a leaf's number, or 0 if it is unused.
   */
  boxes: Int32Array;
}

export const SCALE = 3;
export const BRANCHES = 4;
export const BOX_SIZE = 4;
export const NODE_SIZE = 16;
export const LINK = 3;
/** Only an unused box, which nothing meets, starts this high. */
export const TOP = 0x7fff;
export const LAST_STEP = 0x7ffe;
/** Masking an offset with these tells the compiler that adding to it cannot overflow. */
export const OFFSET_BITS = 0xfff_ffff;

/** A mesh sorted into a tree of boxes. It is plain typed arrays, so that it can leave a worker. */
export interface IndexedMesh extends Leaves, PackedBoxes {
  /**
   * A disc round each leaf, which fits it at any tilt far more closely than its box does.
   * It is the x, y and z of its centre, its `RADIUS`, its unit `NORMAL`, and half its `THICKNESS`.
   */
  discs: Float32Array;
  /** Where each triangle of the leaves is in the mesh given. */
  triangles: Uint32Array;
}

export const DISC_SIZE = 8;
export const RADIUS = 3;
export const NORMAL = 4;
export const THICKNESS = 7;
/** Enlarges a size by more than single precision can hide of it. */
export const ROUND_UP = 1.000_001;
/** A probe counts as this many units thicker while it looks for leaves, so that rounding hides none. */
export const MARGIN = 1e-6;
