import type { ReadonlyVec3 } from '../src/math/vector';

/** A ray or a sweep. */
export interface Query {
  from: ReadonlyVec3;
  /** A unit direction for a ray, or a whole move for a sweep. */
  way: ReadonlyVec3;
}

/** Answers a batch of queries, writing the distance of each hit, or Infinity. */
export type Solver = (distances: Float64Array) => void;
