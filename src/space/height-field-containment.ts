import type { ReadonlyVec3 } from '../math/vector';
import type { HeightGrid } from './height-field';

// This checks the mover, so it must share no code with the queries that the mover uses.

/** Tells whether a point is on or over the ground. Nothing beyond the grid's edges is. */
export function isAboveGround({ tiles, tileSize, heights }: HeightGrid): (point: ReadonlyVec3) => boolean {
  const half = (tiles * tileSize) / 2;
  return (point) => {
    const x = (point[0] + half) / tileSize;
    const z = (point[2] + half) / tileSize;
    if (!(x >= 0 && x < tiles && z >= 0 && z < tiles)) return false;
    const at = Math.floor(z) * (tiles + 1) + Math.floor(x);
    const u = x - Math.floor(x);
    const w = z - Math.floor(z);
    // Each corner weighs most at itself and nothing at the others. One of the four always weighs nothing.
    const ground =
      heights[at] * (1 - Math.max(u, w)) +
      heights[at + 1] * Math.max(u - w, 0) +
      heights[at + tiles + 1] * Math.max(w - u, 0) +
      heights[at + tiles + 2] * Math.min(u, w);
    return point[1] >= ground;
  };
}
