import {
  BOX_SIZE,
  COUNT,
  FIRST,
  type IndexedMesh,
  MOST_BRANCHES,
  MOST_DEPTH,
  TRIANGLE_SIZE,
} from './box-tree';
import type { Probe } from './probe';
import { measureGap } from './triangle-gap';
import { rayMeets } from './triangle-ray';
import { sphereMeets } from './triangle-sweep';

/** Boxes count as this many units larger, so that rounding never hides a triangle on a box's face. */
const MARGIN = 1e-6;
/** Stands in for a zero part of a direction, whose inverse would make 0 × Infinity. */
const NEARLY_ZERO = 1e-100;

// The boxes still to open and how far off each is, with the nearest of each family on top.
const waiting = new Int32Array(MOST_BRANCHES * MOST_DEPTH);
const distances = new Float64Array(waiting.length);

/** Moves the box at the top of the stack down past the nearer boxes of its family. */
function settle(top: number, family: number): void {
  const box = waiting[top];
  const distance = distances[top];
  let slot = top;
  for (; slot > family && distances[slot - 1] < distance; slot--) {
    waiting[slot] = waiting[slot - 1];
    distances[slot] = distances[slot - 1];
  }
  waiting[slot] = box;
  distances[slot] = distance;
}

/** Shortens the probe's reach to the first triangle in its way. Returns its place in the tree, or -1. */
export function findFirst({ boxes, corners }: IndexedMesh, probe: Probe): number {
  const { x, y, z, dx, dy, dz, radius } = probe;
  const perX = 1 / (dx || NEARLY_ZERO);
  const perY = 1 / (dy || NEARLY_ZERO);
  const perZ = 1 / (dz || NEARLY_ZERO);
  // Which of a box's numbers are the faces that the probe enters by, and leaves by.
  const inX = 3 * +(dx < 0);
  const inY = 3 * +(dy < 0) + 1;
  const inZ = 3 * +(dz < 0) + 2;
  const outX = 3 - inX;
  const outY = 5 - inY;
  const outZ = 7 - inZ;
  const padX = (radius + MARGIN) * Math.sign(perX);
  const padY = (radius + MARGIN) * Math.sign(perY);
  const padZ = (radius + MARGIN) * Math.sign(perZ);
  const frontX = x + padX;
  const frontY = y + padY;
  const frontZ = z + padZ;
  const backX = x - padX;
  const backY = y - padY;
  const backZ = z - padZ;

  let found = -1;
  waiting[0] = 0;
  distances[0] = 0;
  for (let top = 1; top > 0; ) {
    top--;
    const { reach } = probe;
    if (distances[top] > reach) continue;
    const first = boxes[waiting[top] + FIRST] | 0;
    const count = boxes[waiting[top] + COUNT] | 0;
    for (let triangle = first; triangle < first + count; triangle++) {
      const at = TRIANGLE_SIZE * triangle;
      if (radius > 0 ? sphereMeets(probe, corners, at) : rayMeets(probe, corners, at)) found = triangle;
    }
    const family = top;
    for (let box = BOX_SIZE * first; box < BOX_SIZE * (first - count); box += BOX_SIZE) {
      const enterX = (boxes[box + inX] - frontX) * perX;
      const enterY = (boxes[box + inY] - frontY) * perY;
      const enterZ = (boxes[box + inZ] - frontZ) * perZ;
      const leaveX = (boxes[box + outX] - backX) * perX;
      const leaveY = (boxes[box + outY] - backY) * perY;
      const leaveZ = (boxes[box + outZ] - backZ) * perZ;
      // One branch for all the comparisons: each alone is too hard for the processor to predict.
      const missed =
        +(leaveX < 0) |
        +(leaveY < 0) |
        +(leaveZ < 0) |
        +(enterX > reach) |
        +(enterY > reach) |
        +(enterZ > reach) |
        +(enterX > leaveY) |
        +(enterX > leaveZ) |
        +(enterY > leaveX) |
        +(enterY > leaveZ) |
        +(enterZ > leaveX) |
        +(enterZ > leaveY);
      if (missed) continue;
      waiting[top] = box;
      distances[top] = Math.max(enterX, enterY, enterZ);
      settle(top++, family);
    }
  }
  return found;
}

/** Shortens the probe's reach to the distance of the nearest triangle. */
export function findNearest({ boxes, corners }: IndexedMesh, probe: Probe): void {
  const { x, y, z } = probe;
  let squaredReach = probe.reach * probe.reach;
  waiting[0] = 0;
  distances[0] = 0;
  for (let top = 1; top > 0; ) {
    top--;
    if (distances[top] >= squaredReach) continue;
    const first = boxes[waiting[top] + FIRST] | 0;
    const count = boxes[waiting[top] + COUNT] | 0;
    for (let triangle = first; triangle < first + count; triangle++) {
      measureGap(probe, corners, TRIANGLE_SIZE * triangle);
      const squaredGap = probe.gapX * probe.gapX + probe.gapY * probe.gapY + probe.gapZ * probe.gapZ;
      if (squaredGap >= squaredReach) continue;
      squaredReach = squaredGap;
      probe.reach = Math.sqrt(squaredGap);
    }
    const family = top;
    for (let box = BOX_SIZE * first; box < BOX_SIZE * (first - count); box += BOX_SIZE) {
      const gapX = Math.max(boxes[box] - x, x - boxes[box + 3], 0);
      const gapY = Math.max(boxes[box + 1] - y, y - boxes[box + 4], 0);
      const gapZ = Math.max(boxes[box + 2] - z, z - boxes[box + 5], 0);
      distances[top] = gapX * gapX + gapY * gapY + gapZ * gapZ;
      if (distances[top] >= squaredReach) continue;
      waiting[top] = box;
      settle(top++, family);
    }
  }
}
