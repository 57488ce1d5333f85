import { BOX_SIZE, COUNT, FIRST, HALF, type IndexedMesh, LEAF_TRIANGLES, TRIANGLE_SIZE } from './box-tree';
import type { Probe } from './probe';
import { measureGap } from './triangle-gap';

// Whether a box is in the way is a coin toss to the processor, and a wrong guess costs more than the test.
// So the gathering loops do not branch on it: they list every box, and add 1 or 0 to the list's length.
// They also go breadth first, which lets reads from memory overlap. That beats stopping at the first hit.

/** Boxes count as this many units larger, so that rounding never hides a triangle on a box's face. */
const MARGIN = 1e-6;
/** Changes only a zero part of a direction, whose inverse would make 0 × Infinity. */
const NEARLY_ZERO = 1e-100;

/** Gathers as candidates the triangles whose boxes lie on the probe's path. */
export function gatherAlong(probe: Probe, boxes: Float32Array): void {
  const { x, y, z, reach, opened } = probe;
  const perX = 1 / (probe.dx + NEARLY_ZERO);
  const perY = 1 / (probe.dy + NEARLY_ZERO);
  const perZ = 1 / (probe.dz + NEARLY_ZERO);
  const padding = probe.radius + MARGIN;
  let count = 1;
  opened[0] = 0;
  for (let next = 0; next < count; next++) {
    const first = BOX_SIZE * (boxes[opened[next] + FIRST] | 0);
    const end = first - BOX_SIZE * (boxes[opened[next] + COUNT] | 0);
    for (let box = first; box < end; box += BOX_SIZE) {
      // On each axis, the stretch of the path that is level with the box: its middle, and half its length.
      const midX = (boxes[box] - x) * perX;
      const midY = (boxes[box + 1] - y) * perY;
      const midZ = (boxes[box + 2] - z) * perZ;
      const halfX = Math.abs((boxes[box + HALF] + padding) * perX);
      const halfY = Math.abs((boxes[box + HALF + 1] + padding) * perY);
      const halfZ = Math.abs((boxes[box + HALF + 2] + padding) * perZ);
      const isInLine =
        +(Math.abs(midX - midY) <= halfX + halfY) &
        +(Math.abs(midY - midZ) <= halfY + halfZ) &
        +(Math.abs(midZ - midX) <= halfZ + halfX);
      const isAhead = +(midX + halfX >= 0) & +(midY + halfY >= 0) & +(midZ + halfZ >= 0);
      const isInReach = +(midX - halfX <= reach) & +(midY - halfY <= reach) & +(midZ - halfZ <= reach);
      opened[count] = box;
      count += isInLine & isAhead & isInReach;
    }
  }
  listTriangles(probe, boxes, count);
}

/** Gathers from a ball round the whole path, which for a short move is both cheaper and tighter. */
export function gatherAround(probe: Probe, boxes: Float32Array): void {
  const { reach, opened } = probe;
  const x = probe.x + (probe.dx * reach) / 2;
  const y = probe.y + (probe.dy * reach) / 2;
  const z = probe.z + (probe.dz * reach) / 2;
  const radius = probe.radius + reach / 2 + MARGIN;
  let count = 1;
  opened[0] = 0;
  for (let next = 0; next < count; next++) {
    const first = BOX_SIZE * (boxes[opened[next] + FIRST] | 0);
    const end = first - BOX_SIZE * (boxes[opened[next] + COUNT] | 0);
    for (let box = first; box < end; box += BOX_SIZE) {
      opened[count] = box;
      count += +(squaredGapToBox(boxes, box, x, y, z) <= radius * radius);
    }
  }
  listTriangles(probe, boxes, count);
}

function squaredGapToBox(boxes: Float32Array, box: number, x: number, y: number, z: number): number {
  const overX = Math.abs(boxes[box] - x) - boxes[box + HALF];
  const overY = Math.abs(boxes[box + 1] - y) - boxes[box + HALF + 1];
  const overZ = Math.abs(boxes[box + 2] - z) - boxes[box + HALF + 2];
  // Each term is twice the square of a positive number, and zero for a negative one.
  return (
    (overX * (overX + Math.abs(overX)) +
      overY * (overY + Math.abs(overY)) +
      overZ * (overZ + Math.abs(overZ))) /
    2
  );
}

function listTriangles(probe: Probe, boxes: Float32Array, openedCount: number): void {
  const { opened, candidates } = probe;
  let listed = 0;
  for (let index = 0; index < openedCount; index++) {
    const first = boxes[opened[index] + FIRST] | 0;
    const count = boxes[opened[index] + COUNT] | 0;
    if (count < 0) continue;
    for (let step = 0; step < LEAF_TRIANGLES; step++) candidates[listed + step] = first + step;
    listed += count;
  }
  probe.candidateCount = listed;
}

/** Shortens the probe's reach to the distance of the nearest triangle, opening the nearest boxes first. */
export function findNearest(probe: Probe, { boxes, corners }: IndexedMesh): void {
  const { x, y, z, opened, boxGaps } = probe;
  let squaredReach = probe.reach * probe.reach;
  opened[0] = 0;
  boxGaps[0] = 0;
  for (let top = 1; top > 0; ) {
    top--;
    if (boxGaps[top] >= squaredReach) continue;
    const first = boxes[opened[top] + FIRST] | 0;
    const count = boxes[opened[top] + COUNT] | 0;
    for (let triangle = first; triangle < first + count; triangle++) {
      measureGap(probe, corners, TRIANGLE_SIZE * triangle);
      if (probe.squaredGap >= squaredReach) continue;
      squaredReach = probe.squaredGap;
      probe.reach = Math.sqrt(squaredReach);
    }
    const firstSlot = top;
    for (let box = BOX_SIZE * first; box < BOX_SIZE * (first - count); box += BOX_SIZE) {
      const gap = squaredGapToBox(boxes, box, x, y, z);
      if (!(gap < squaredReach)) continue;
      let slot = top++;
      for (; slot > firstSlot && boxGaps[slot - 1] < gap; slot--) {
        opened[slot] = opened[slot - 1];
        boxGaps[slot] = boxGaps[slot - 1];
      }
      opened[slot] = box;
      boxGaps[slot] = gap;
    }
  }
}
