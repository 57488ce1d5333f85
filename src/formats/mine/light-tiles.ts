import { type Vec3, vector } from '../../math/vector';
import { cornersOf, type Mine, NONE, type Side } from './mine';
import type { Wall } from './schema';
import { foldOf, normalOfSide } from './triangles';

/** A side that is drawn, and so has a square of the light map. */
export interface Tile {
  side: Side;
  /** Places in `mine.corners`, at (0, 0), (1, 0), (1, 1) and (0, 1). It folds from the first to the third. */
  corners: number[];
  /** Into its cube. */
  normal: Vec3;
}

export function wallAt({ walls, wallIn }: Mine, side: Side): Wall | undefined {
  return wallIn[side] === NONE ? undefined : walls[wallIn[side]];
}

const isClear = ({ kind }: Wall) => kind === 'glass' || kind === 'field';

export const stopsLight = (wall: Wall): boolean => !isClear(wall) && wall.kind !== 'grating';

/** In the order of their sides. */
export function tilesOf(mine: Mine): Tile[] {
  const tiles: Tile[] = [];
  for (let side = 0; side < mine.joins.length; side++) {
    const wall = wallAt(mine, side);
    if (wall ? isClear(wall) : mine.joins[side] !== NONE) continue;
    const corners = cornersOf(mine, side);
    corners.push(...corners.splice(0, foldOf(mine, side)));
    tiles.push({ side, corners, normal: normalOfSide(vector(), mine, side) });
  }
  return tiles;
}

/** The tiles of cube `n` run from `starts[n]` up to `starts[n + 1]`. */
export function tileStarts(mine: Mine, tiles: readonly Tile[]): Int32Array {
  const starts = new Int32Array(mine.cubes.length + 1);
  for (let cube = 0, tile = 0; cube < starts.length; cube++) {
    while (tile < tiles.length && tiles[tile].side < 6 * cube) tile++;
    starts[cube] = tile;
  }
  return starts;
}

export function pointOnTile(out: Vec3, mine: Mine, { corners }: Tile, u: number, v: number): Vec3 {
  const first = mine.corners[corners[0]];
  const middle = mine.corners[corners[u > v ? 1 : 3]];
  const last = mine.corners[corners[2]];
  const most = Math.max(u, v);
  const least = Math.min(u, v);
  for (let axis = 0; axis < 3; axis++)
    out[axis] = first[axis] * (1 - most) + middle[axis] * (most - least) + last[axis] * least;
  return out;
}
