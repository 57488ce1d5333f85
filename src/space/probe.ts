import type { ReadonlyVec3 } from '../math/vector';
import { BOX_SIZE, LEAF_TRIANGLES } from './mesh-layout';

/**
 * A query under way: a point, ray or moving sphere, its working lists, and the best answer so far.
 * The steps share numbers through it, because a fraction passed between functions is allocated.
 */
export class Probe {
  /** Where it starts. */
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  /** Its unit direction. */
  dx = Number.NaN;
  dy = Number.NaN;
  dz = Number.NaN;
  /** Zero for a ray. */
  radius = Number.NaN;
  /** The length of a sphere's whole move. */
  length = Number.NaN;
  /** How far to look. It shrinks with each triangle found. */
  reach = Number.NaN;
  /** The triangle that a sphere touches at that reach, or -1. */
  found = -1;

  /** From the nearest point of the triangle last measured to the start. */
  gapX = Number.NaN;
  gapY = Number.NaN;
  gapZ = Number.NaN;
  squaredGap = Number.NaN;

  /** The links to follow, as they are in the tree's boxes. */
  readonly opened: Int32Array;
  /** In a search for the nearest triangle, the squared distance to each of those boxes. */
  readonly boxGaps: Float64Array;
  /** The leaves that lie near the path, and how far a sphere can go before it reaches each. */
  readonly leaves: Int32Array;
  leafCount = 0;
  readonly arrivals: Float64Array;
  /** The places in `leaves` of those to try next. */
  readonly likely: Int32Array;
  /** Nothing reads this. Writing it stops the compiler from dropping the reads that made it. */
  prefetched = Number.NaN;
  /** The triangles worth testing, by their place in the tree. */
  readonly candidates: Int32Array;
  candidateCount = 0;
  /** How far a sphere can go before it touches each candidate's edge. */
  readonly soonest: Float64Array;

  constructor({ boxes, firsts, triangles }: Record<'boxes' | 'firsts' | 'triangles', ArrayLike<number>>) {
    this.opened = new Int32Array(boxes.length / BOX_SIZE + 2);
    this.boxGaps = new Float64Array(this.opened.length);
    this.leaves = new Int32Array(firsts.length);
    this.arrivals = new Float64Array(firsts.length);
    this.likely = new Int32Array(firsts.length);
    this.candidates = new Int32Array(triangles.length + LEAF_TRIANGLES);
    this.soonest = new Float64Array(triangles.length);
  }

  startAt(point: ReadonlyVec3): void {
    this.x = point[0];
    this.y = point[1];
    this.z = point[2];
  }

  headAlong(move: ReadonlyVec3): void {
    this.length = Math.sqrt(move[0] * move[0] + move[1] * move[1] + move[2] * move[2]);
    this.dx = move[0] / this.length;
    this.dy = move[1] / this.length;
    this.dz = move[2] / this.length;
  }
}
