import {
  BOX_SIZE,
  LAST_STEP,
  type Leaves,
  LINK,
  NODE_SIZE,
  type PackedBoxes,
  SCALE,
  TOP,
  TRIANGLE_SIZE,
} from './mesh-layout';

export function roomBelow(span: number): number {
  return span >> 16;
}

export function roomAbove(span: number): number {
  return span & 0xffff;
}

/** Packs a query's extent along one axis, for `overlap`. The spare bit over each half is set, to be borrowed. */
export function querySpan(least: number, most: number): number {
  return (stepAt(most) << 16) | (TOP - stepAt(least)) | 0x8000_8000;
}

function stepAt(place: number): number {
  return place <= 0 ? 0 : place >= LAST_STEP ? LAST_STEP : place | 0;
}

/** Given a query's span less a box's along each axis, it is 1 if they overlap and otherwise 0. */
export function overlap(x: number, y: number, z: number): number {
  const spare = x & y & z;
  return (spare & (spare << 16)) >>> 31;
}

/** A link is the number of a node's first box, the complement of a leaf's number, or 0 in an unused box. */
export function packBoxes(links: Int32Array, { corners, firsts }: Leaves): PackedBoxes {
  const frame = frameOf(corners);
  const boxes = new Int32Array(BOX_SIZE * links.length);

  function leafSpan(leaf: number, axis: number): number {
    let below = TOP;
    let above = TOP;
    for (let at = TRIANGLE_SIZE * firsts[leaf] + axis; at < TRIANGLE_SIZE * firsts[leaf + 1]; at += 3) {
      const step = ((corners[at] - frame[axis]) * frame[SCALE]) | 0;
      below = Math.min(below, step);
      above = Math.min(above, LAST_STEP - step);
    }
    return (below << 16) | above;
  }

  function nodeSpan(node: number, axis: number): number {
    let below = TOP;
    let above = TOP;
    for (let at = node + axis; node > 0 && at < node + NODE_SIZE; at += BOX_SIZE) {
      below = Math.min(below, roomBelow(boxes[at]));
      above = Math.min(above, roomAbove(boxes[at]));
    }
    return (below << 16) | above;
  }

  // Backward, because a box comes before the boxes inside it.
  for (let box = links.length - 1; box >= 0; box--) {
    const link = links[box] < 0 ? links[box] : BOX_SIZE * links[box];
    boxes[BOX_SIZE * box + LINK] = link;
    for (let axis = 0; axis < 3; axis++) {
      boxes[BOX_SIZE * box + axis] = link < 0 ? leafSpan(~link, axis) : nodeSpan(link, axis);
    }
  }
  return { frame, boxes };
}

function frameOf(corners: Float32Array): Float64Array {
  const frame = new Float64Array(SCALE + 1);
  let widest = 0;
  for (let axis = 0; axis < 3 && corners.length > 0; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let at = axis; at < corners.length; at += 3) {
      if (corners[at] < least) least = corners[at];
      if (corners[at] > most) most = corners[at];
    }
    frame[axis] = least;
    widest = Math.max(widest, most - least);
  }
  frame[SCALE] = LAST_STEP / (widest || 1);
  return frame;
}
