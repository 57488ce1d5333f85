import {
  BOX_SIZE,
  type IndexedMesh,
  LEAF_TRIANGLES,
  type Leaves,
  LINK,
  MARGIN,
  NODE_SIZE,
  OFFSET_BITS,
  type PackedBoxes,
  SCALE,
  TOP,
  TRIANGLE_SIZE,
} from './mesh-layout';
import { overlap, querySpan, roomAbove, roomBelow } from './packed-boxes';
import type { Probe } from './probe';
import { measureGap } from './triangle-gap';

// Whether a box is in the way is a coin toss to the processor, and a wrong guess costs more than the test.
// So the gathering loops do not branch on it: they list every box, and add 1 or 0 to the list's length.
// They also go breadth first, which lets reads from memory overlap. That beats stopping at the first hit.

/** Stands in for an endless reach, which would make 0 × Infinity. */
const FARTHEST = 1e100;

/** Gathers the leaves whose boxes lie on the probe's path. */
export function gatherLeaves(probe: Probe, { frame, boxes }: PackedBoxes): void {
  const { dx, dy, dz, opened, leaves } = probe;
  const scale = frame[SCALE];
  const x = (probe.x - frame[0]) * scale;
  const y = (probe.y - frame[1]) * scale;
  const z = (probe.z - frame[2]) * scale;
  const padding = (probe.radius + MARGIN) * scale;
  const half = (probe.reach < FARTHEST ? probe.reach * scale : FARTHEST) / 2;
  const sizeX = Math.abs(dx);
  const sizeY = Math.abs(dy);
  const sizeZ = Math.abs(dz);
  const spanX = querySpan(x + (dx - sizeX) * half - padding, x + (dx + sizeX) * half + padding);
  const spanY = querySpan(y + (dy - sizeY) * half - padding, y + (dy + sizeY) * half + padding);
  const spanZ = querySpan(z + (dz - sizeZ) * half - padding, z + (dz + sizeZ) * half + padding);

  if (half <= padding) {
    gatherWithin(probe, boxes, spanX, spanY, spanZ);
    return;
  }

  // The box round a long path is mostly empty, so each box is also seen along each axis, against the path's line.
  // These lengths are doubled, which keeps the middle of a box a whole number.
  const fromX = 2 * x - TOP;
  const fromY = 2 * y - TOP;
  const fromZ = 2 * z - TOP;
  const widthX = 2 * padding * Math.sqrt(dy * dy + dz * dz) + TOP * (sizeY + sizeZ);
  const widthY = 2 * padding * Math.sqrt(dz * dz + dx * dx) + TOP * (sizeZ + sizeX);
  const widthZ = 2 * padding * Math.sqrt(dx * dx + dy * dy) + TOP * (sizeX + sizeY);

  let leafCount = 0;
  opened[0] = 0;
  for (let next = 0, count = 1; next < count; next++) {
    const link = opened[next];
    if (link < 0) {
      leaves[leafCount++] = ~link;
      continue;
    }
    for (let box = 0; box < NODE_SIZE; box += BOX_SIZE) {
      const at = (link + box) & OFFSET_BITS;
      const boxX = boxes[at];
      const boxY = boxes[at + 1];
      const boxZ = boxes[at + 2];
      const toX = roomBelow(boxX) - roomAbove(boxX) - fromX;
      const toY = roomBelow(boxY) - roomAbove(boxY) - fromY;
      const toZ = roomBelow(boxZ) - roomAbove(boxZ) - fromZ;
      const roomX = roomBelow(boxX) + roomAbove(boxX);
      const roomY = roomBelow(boxY) + roomAbove(boxY);
      const roomZ = roomBelow(boxZ) + roomAbove(boxZ);
      const isInWay =
        overlap(spanX - boxX, spanY - boxY, spanZ - boxZ) &
        +(Math.abs(toY * dz - toZ * dy) + roomY * sizeZ + roomZ * sizeY <= widthX) &
        +(Math.abs(toZ * dx - toX * dz) + roomZ * sizeX + roomX * sizeZ <= widthY) &
        +(Math.abs(toX * dy - toY * dx) + roomX * sizeY + roomY * sizeX <= widthZ);
      opened[count] = boxes[at + LINK];
      count = (count + isInWay) | 0;
    }
  }
  probe.leafCount = leafCount;
}

/** For a short path, the box round it is test enough. That is so cheap that a loop over the branches would show. */
function gatherWithin(probe: Probe, boxes: Int32Array, x: number, y: number, z: number): void {
  const { opened, leaves } = probe;
  let leafCount = 0;
  opened[0] = 0;
  for (let next = 0, count = 1; next < count; next++) {
    const link = opened[next];
    if (link < 0) {
      leaves[leafCount++] = ~link;
      continue;
    }
    const at = link & OFFSET_BITS;
    opened[count] = boxes[at + 3];
    count = (count + overlap(x - boxes[at], y - boxes[at + 1], z - boxes[at + 2])) | 0;
    opened[count] = boxes[at + 7];
    count = (count + overlap(x - boxes[at + 4], y - boxes[at + 5], z - boxes[at + 6])) | 0;
    opened[count] = boxes[at + 11];
    count = (count + overlap(x - boxes[at + 8], y - boxes[at + 9], z - boxes[at + 10])) | 0;
    opened[count] = boxes[at + 15];
    count = (count + overlap(x - boxes[at + 12], y - boxes[at + 13], z - boxes[at + 14])) | 0;
  }
  probe.leafCount = leafCount;
}

/** Makes a candidate of every triangle in the gathered leaves. */
export function listTriangles(probe: Probe, { firsts }: Leaves): void {
  const { leaves, leafCount, candidates } = probe;
  let listed = 0;
  for (let index = 0; index < leafCount; index++) {
    const first = firsts[leaves[index]];
    for (let step = 0; step < LEAF_TRIANGLES; step++) candidates[listed + step] = first + step;
    listed += firsts[leaves[index] + 1] - first;
  }
  probe.candidateCount = listed;
}

/** Shortens the probe's reach to the distance of the nearest triangle, opening the nearest boxes first. */
export function findNearest(probe: Probe, { frame, boxes, firsts, corners }: IndexedMesh): void {
  const { opened, boxGaps } = probe;
  const scale = frame[SCALE];
  const x = (probe.x - frame[0]) * scale;
  const y = (probe.y - frame[1]) * scale;
  const z = (probe.z - frame[2]) * scale;
  const squaredStep = 1 / (scale * scale);
  let squaredReach = probe.reach * probe.reach;
  opened[0] = 0;
  boxGaps[0] = 0;
  for (let top = 1; top > 0; ) {
    const link = opened[--top];
    if (boxGaps[top] >= squaredReach) continue;
    if (link < 0) {
      for (let triangle = firsts[~link]; triangle < firsts[~link + 1]; triangle++) {
        measureGap(probe, corners, TRIANGLE_SIZE * triangle);
        if (probe.squaredGap >= squaredReach) continue;
        squaredReach = probe.squaredGap;
        probe.reach = Math.sqrt(squaredReach);
      }
      continue;
    }
    const firstSlot = top;
    for (let box = link; box < link + NODE_SIZE && boxes[box + LINK] !== 0; box += BOX_SIZE) {
      const gap =
        squaredStep *
        (squaredGap(boxes[box], x) + squaredGap(boxes[box + 1], y) + squaredGap(boxes[box + 2], z));
      if (!(gap < squaredReach)) continue;
      let slot = top++;
      for (; slot > firstSlot && boxGaps[slot - 1] < gap; slot--) {
        opened[slot] = opened[slot - 1];
        boxGaps[slot] = boxGaps[slot - 1];
      }
      opened[slot] = boxes[box + LINK];
      boxGaps[slot] = gap;
    }
  }
}

function squaredGap(span: number, place: number): number {
  const under = roomBelow(span) - place;
  const over = place - (TOP - roomAbove(span));
  const twice = under + Math.abs(under) + over + Math.abs(over);
  return (twice * twice) / 4;
}
