import type { ReadonlyVec3 } from '../../math/vector';
import { type Hulls, hullsOf } from './hulls';
import type { Mine } from './mine';

/** Units. The search round a point outside the mine starts this wide, and doubles. */
const FIRST_SEARCH = 0.5;

/**
 * Whether a point is in the space that the mine's solid sides enclose. Where two cubes overlap, their sides
 * wall off the room that they share, and a cube folded back into another leaves that room open to the void.
 */
export function isEnclosed(hulls: Hulls, point: ReadonlyVec3): boolean {
  let holders = 0;
  for (let index = hulls.gather(point, 0) - 1; index >= 0; index--)
    holders += +hulls.holds(hulls.found[index], point);
  return holders % 2 === 1;
}

/** Finds the cube that holds a point, or the nearest one if none does. */
export function createCubeFinder(mine: Mine, hulls = hullsOf(mine)): (point: ReadonlyVec3) => number {
  function nearestTo(point: ReadonlyVec3): number {
    let nearest = 0;
    let least = Infinity;
    for (let searched = FIRST_SEARCH; searched < Infinity; searched = Math.min(2 * searched, least)) {
      const count = hulls.gather(point, searched);
      for (let index = 0; index < count; index++) {
        const distance = hulls.measure(hulls.found[index], point).gap;
        if (distance >= least) continue;
        least = distance;
        nearest = hulls.found[index];
      }
      if (least <= searched) break;
    }
    return nearest;
  }

  return (point) => {
    const count = hulls.gather(point, 0);
    for (let index = 0; index < count; index++) {
      if (hulls.holds(hulls.found[index], point)) return hulls.found[index];
    }
    return nearestTo(point);
  };
}
