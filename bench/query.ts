import type { ReadonlyVec3 } from '../src/math/vector';
import type { Racer } from './apart';

/** A ray or a sweep. */
export interface Query {
  from: ReadonlyVec3;
  /** A unit direction for a ray, or a whole move for a sweep. */
  way: ReadonlyVec3;
}

/** Answers a batch of queries, with the distance of each hit, or Infinity. */
export type Solver = Racer<Float64Array>;
