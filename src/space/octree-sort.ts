import { BOX_FLOATS } from './box-lists';

export interface Sortable {
  /** The box of each id, which the owner writes before adding that id. */
  readonly boxes: Float64Array;
  readonly ids: Uint32Array;
  /** Room to sort in. */
  readonly cells: Int32Array;
  readonly unsorted: Uint32Array;
}

/** One sort goes through up to so many levels of octants, until a cell has about `CELL_SIZE` boxes. */
const MOST_LEVELS = 5;
const CELL_SIZE = 8;
export const MOST_CELLS = 1 << (3 * MOST_LEVELS);

/** Each whole number with two zeros between its bits. Three of these interleave into a cell's Morton code. */
const SPREAD = Int32Array.from({ length: 1 << MOST_LEVELS }, (_, place) =>
  Number.parseInt(place.toString(2), 8),
);
/** The cube being sorted: its least corner, and then its width. */
const cube = new Float64Array(4);

// Cubes are measured in doubled units, in which a box's centre is the sum of its ends.
function fitCube({ boxes, ids }: Sortable, start: number, end: number): void {
  let x0 = Infinity;
  let y0 = Infinity;
  let z0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  let z1 = -Infinity;
  for (let index = start; index < end; index++) {
    const box = ids[index] * BOX_FLOATS;
    const x = boxes[box] + boxes[box + 3];
    const y = boxes[box + 1] + boxes[box + 4];
    const z = boxes[box + 2] + boxes[box + 5];
    if (x < x0) x0 = x;
    if (y < y0) y0 = y;
    if (z < z0) z0 = z;
    if (x > x1) x1 = x;
    if (y > y1) y1 = y;
    if (z > z1) z1 = z;
  }
  cube[0] = x0;
  cube[1] = y0;
  cube[2] = z0;
  cube[3] = Math.max(x1 - x0, y1 - y0, z1 - z0);
}

/**
 * Sorts some ids into the cells of the cube round their centres, so that those of every octant at every level
 * lie together. It writes where each cell begins and gives the count of cells, or gives 1 if all share a centre.
 */
export function sortIntoCells(sortable: Sortable, start: number, end: number, starts: Int32Array): number {
  const { boxes, ids, cells, unsorted } = sortable;
  fitCube(sortable, start, end);
  if (cube[3] === 0) return 1;
  let levels = 1;
  while (levels < MOST_LEVELS && CELL_SIZE << (3 * levels) < end - start) levels++;
  const cellCount = 1 << (3 * levels);
  const last = (1 << levels) - 1;
  const scale = (last + 0.999) / cube[3];
  const x = cube[0];
  const y = cube[1];
  const z = cube[2];
  starts.fill(0, 0, cellCount + 1);
  for (let index = start; index < end; index++) {
    const id = ids[index];
    const box = id * BOX_FLOATS;
    const cell =
      SPREAD[((boxes[box] + boxes[box + 3] - x) * scale) & last] |
      (SPREAD[((boxes[box + 1] + boxes[box + 4] - y) * scale) & last] << 1) |
      (SPREAD[((boxes[box + 2] + boxes[box + 5] - z) * scale) & last] << 2);
    cells[index] = cell;
    unsorted[index] = id;
    starts[cell]++;
  }
  for (let cell = 0, sum = start; cell <= cellCount; cell++) {
    sum += starts[cell];
    starts[cell] = sum;
  }
  for (let index = end - 1; index >= start; index--) ids[--starts[cells[index]]] = unsorted[index];
  return cellCount;
}
