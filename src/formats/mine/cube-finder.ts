import type { ReadonlyVec3 } from '../../math/vector';
import { Hulls } from './hulls';
import type { Mine } from './mine';

/** Units. The search round a point outside the mine starts this wide, and doubles. */
const FIRST_SEARCH = 0.5;

/** Finds the cube that holds a point, or the nearest one if none does. */
export function createCubeFinder(mine: Mine, hulls = new Hulls(mine)): (point: ReadonlyVec3) => number {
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
