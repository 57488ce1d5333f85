import type { ReadonlyVec3 } from '../math/vector';

/** Boxes lie along the world's axes, and are stored as least x, y, z and then greatest x, y, z. */
export const BOX_FLOATS = 6;

/** Whether a box of one list meets a box of another. Each is given by the place of its first float. */
export function boxesOverlap(ones: Float64Array, one: number, others: Float64Array, other: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const meet = ones[one + axis] <= others[other + 3 + axis] && others[other + axis] <= ones[one + 3 + axis];
    if (!meet) return false;
  }
  return true;
}

export function boxIsNear(boxes: Float64Array, box: number, centre: ReadonlyVec3, reach: number): boolean {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(0, boxes[box + axis] - centre[axis], centre[axis] - boxes[box + 3 + axis]);
    squared += gap * gap;
  }
  return squared <= reach * reach;
}
