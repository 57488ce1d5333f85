import { clamp } from '../math/scalar';
import type { ReadonlyVec3 } from '../math/vector';
import { type IndexedMesh, indexMesh, meshSpace } from './mesh-space';
import type { Space } from './space';

/** A square of tiles centred on the origin. Each is two triangles, parted from its -X -Z corner to +X +Z. */
export interface HeightGrid {
  /** Along each side. */
  tiles: number;
  tileSize: number;
  /** One for each corner. Each row runs along +X, and the rows follow one another along +Z. */
  heights: Float32Array;
}

export interface HeightField extends Space {
  /** Exactly on the triangles. Beyond the grid, it is the height of the nearest edge. */
  heightAt(x: number, z: number): number;
}

/** Added to each ceiling, in units, so that rounding never hides a touch. */
const HEADROOM = 0.01;

/** x, y and z of each corner. */
export function cornerPositions({ tiles, tileSize, heights }: HeightGrid): Float32Array {
  const side = tiles + 1;
  const positions = new Float32Array(3 * heights.length);
  for (let corner = 0; corner < heights.length; corner++) {
    positions[3 * corner] = ((corner % side) - tiles / 2) * tileSize;
    positions[3 * corner + 1] = heights[corner];
    positions[3 * corner + 2] = (Math.floor(corner / side) - tiles / 2) * tileSize;
  }
  return positions;
}

/** Adds the two triangles of a tile, given its first corner and the steps to the next ones along X and Z. */
export function addTile(indices: number[], corner: number, alongX: number, alongZ: number): void {
  const opposite = corner + alongX + alongZ;
  indices.push(corner, corner + alongZ, opposite, corner, opposite, corner + alongX);
}

export function everyTile(tiles: number): Uint32Array {
  const indices: number[] = [];
  for (let row = 0; row < tiles; row++) {
    for (let column = 0; column < tiles; column++) addTile(indices, row * (tiles + 1) + column, 1, tiles + 1);
  }
  return new Uint32Array(indices);
}

/** For each tile, a height above all the ground on it and on the eight round it. */
function ceilingsOf({ tiles, heights }: HeightGrid): Float32Array {
  const ceilings = new Float32Array(tiles * tiles);
  for (let row = 0; row < tiles; row++) {
    for (let column = 0; column < tiles; column++) {
      let highest = -Infinity;
      for (let z = Math.max(row - 1, 0); z <= Math.min(row + 2, tiles); z++) {
        for (let x = Math.max(column - 1, 0); x <= Math.min(column + 2, tiles); x++) {
          highest = Math.max(highest, heights[z * (tiles + 1) + x]);
        }
      }
      ceilings[row * tiles + column] = highest + HEADROOM;
    }
  }
  return ceilings;
}

/** `HeightField.heightAt`, for those who need no other query. */
export function heightOn({ tiles, tileSize, heights }: HeightGrid, x: number, z: number): number {
  const across = clamp(x / tileSize + tiles / 2, 0, tiles);
  const back = clamp(z / tileSize + tiles / 2, 0, tiles);
  const column = Math.min(across | 0, tiles - 1);
  const row = Math.min(back | 0, tiles - 1);
  const shareX = across - column;
  const shareZ = back - row;
  const corner = row * (tiles + 1) + column;
  const first = heights[corner];
  const third = heights[shareX > shareZ ? corner + 1 : corner + tiles + 1];
  const opposite = heights[corner + tiles + 2];
  return first + (third - first) * Math.max(shareX, shareZ) + (opposite - third) * Math.min(shareX, shareZ);
}

/** The slow part of making a height field. It is plain data, so a worker can make it. */
export function indexGround(grid: HeightGrid): IndexedMesh {
  return indexMesh({ positions: cornerPositions(grid), indices: everyTile(grid.tiles) });
}

/** Open ground. A short query in the air above it costs one look at a table. */
export function heightField(grid: HeightGrid, index = indexGround(grid)): HeightField {
  const { tiles, tileSize } = grid;
  const exact = meshSpace(index);
  const ceilings = ceilingsOf(grid);

  function tileUnder(point: ReadonlyVec3): number {
    const column = clamp(point[0] / tileSize + tiles / 2, 0, tiles - 1) | 0;
    const row = clamp(point[2] / tileSize + tiles / 2, 0, tiles - 1) | 0;
    return row * tiles + column;
  }

  return {
    heightAt: (x, z) => heightOn(grid, x, z),
    sweep(from, move, radius, hit) {
      const isShort = Math.max(Math.abs(move[0]), Math.abs(move[2])) + radius < tileSize;
      if (isShort && from[1] + Math.min(move[1], 0) - radius > ceilings[tileUnder(from)]) return false;
      return exact.sweep(from, move, radius, hit);
    },
    ray: exact.ray,
    clearance(point, limit) {
      if (limit < tileSize && point[1] - limit > ceilings[tileUnder(point)]) return limit;
      return exact.clearance(point, limit);
    },
  };
}
