/** Boxes as least x, y, z and then greatest x, y, z. */
export const BOX_FLOATS = 6;

const order: number[] = [];

function widestAxis(boxes: Float64Array, count: number): number {
  let widest = 0;
  let greatestSpread = 0;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let box = 0; box < count; box++) {
      least = Math.min(least, boxes[box * BOX_FLOATS + axis]);
      most = Math.max(most, boxes[box * BOX_FLOATS + axis]);
    }
    if (most - least <= greatestSpread) continue;
    widest = axis;
    greatestSpread = most - least;
  }
  return widest;
}

/** Visits each pair of overlapping boxes once, the lower index first, by sweeping along one axis. */
export function forEachOverlap(
  boxes: Float64Array,
  count: number,
  visit: (first: number, second: number) => void,
): void {
  const axis = widestAxis(boxes, count);
  order.length = count;
  for (let box = 0; box < count; box++) order[box] = box;
  order.sort((a, b) => boxes[a * BOX_FLOATS + axis] - boxes[b * BOX_FLOATS + axis]);

  for (let rank = 0; rank < count; rank++) {
    const a = order[rank] * BOX_FLOATS;
    for (let later = rank + 1; later < count; later++) {
      const b = order[later] * BOX_FLOATS;
      if (boxes[b + axis] > boxes[a + 3 + axis]) break;
      let apart = false;
      for (let side = 0; side < 3; side++) {
        apart ||= boxes[a + side] > boxes[b + 3 + side] || boxes[b + side] > boxes[a + 3 + side];
      }
      if (!apart) visit(Math.min(order[rank], order[later]), Math.max(order[rank], order[later]));
    }
  }
}
