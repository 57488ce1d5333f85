import { type ReadonlyVec3, vector } from '../src/math/vector';
import type { Racer } from './apart';

/** A ray or a sweep. */
export interface Query {
  from: ReadonlyVec3;
  /** A unit direction for a ray, or a whole move for a sweep. */
  way: ReadonlyVec3;
}

/** Answers a batch of queries, with the distance of each hit, or Infinity. */
export type Solver = Racer<Float64Array>;

/** Lays our queries end to end, as the peers' are. `load` copies one into `from` and `way`. */
export function packQueries(queries: Query[]) {
  const packed = Float64Array.from(queries.flatMap(({ from, way }) => [...from, ...way]));
  const from = vector();
  const way = vector();
  function load(index: number): void {
    for (let axis = 0; axis < 3; axis++) {
      from[axis] = packed[6 * index + axis];
      way[axis] = packed[6 * index + 3 + axis];
    }
  }
  return { from, way, load };
}
