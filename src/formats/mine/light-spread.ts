import type { ReadonlyVec3 } from '../../math/vector';
import { stopsLight } from './light-tiles';
import { CORNERS_OF_SIDE, cubeOf, type Mine, NONE, type Side } from './mine';

/** One light reaches no more cubes than this, which keeps its cost apart from the size of the mine. */
const MOST_CUBES_LIT = 256;

/** Finds the cubes that a light can get to without passing through rock. It allocates nothing. */
export interface Spread {
  /** Lists them in `cubes`, and gives their number. `openness` is by wall: light passes above 0. */
  from(cube: number, at: ReadonlyVec3, reach: number, openness: ArrayLike<number>): number;
  cubes: Int32Array;
  /** Whether the box round a side is within reach. */
  reaches(side: Side, at: ReadonlyVec3, reach: number): boolean;
}

/** The least x, y and z of each side, and then the greatest. */
function boxSides({ cubes, corners }: Mine): Float32Array {
  const boxes = new Float32Array(36 * cubes.length);
  for (let side = 0; side < 6 * cubes.length; side++) {
    boxes.fill(Infinity, 6 * side, 6 * side + 3).fill(-Infinity, 6 * side + 3, 6 * side + 6);
    for (const corner of CORNERS_OF_SIDE[side % 6]) {
      const point = corners[cubes[cubeOf(side)].corners[corner]];
      for (let axis = 0, at = 6 * side; axis < 3; axis++, at++) {
        boxes[at] = Math.min(boxes[at], point[axis]);
        boxes[at + 3] = Math.max(boxes[at + 3], point[axis]);
      }
    }
  }
  return boxes;
}

export function createSpread(mine: Mine): Spread {
  const { joins, wallIn, walls } = mine;
  const boxes = boxSides(mine);
  const cubes = new Int32Array(MOST_CUBES_LIT);
  const isListed = new Uint8Array(mine.cubes.length);

  function reaches(side: Side, at: ReadonlyVec3, reach: number): boolean {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const gap = Math.max(boxes[6 * side + axis] - at[axis], at[axis] - boxes[6 * side + 3 + axis], 0);
      squared += gap * gap;
    }
    return squared < reach * reach;
  }

  return {
    cubes,
    reaches,
    from(cube, at, reach, openness) {
      let count = 1;
      cubes[0] = cube;
      isListed[cube] = 1;
      for (let next = 0; next < count; next++) {
        for (let side = 6 * cubes[next]; side < 6 * cubes[next] + 6 && count < MOST_CUBES_LIT; side++) {
          const wall = wallIn[side];
          if (joins[side] === NONE || (wall !== NONE && !openness[wall] && stopsLight(walls[wall]))) continue;
          const beyond = cubeOf(joins[side]);
          if (isListed[beyond] || !reaches(side, at, reach)) continue;
          isListed[beyond] = 1;
          cubes[count++] = beyond;
        }
      }
      for (let index = 0; index < count; index++) isListed[cubes[index]] = 0;
      return count;
    },
  };
}
