import { GOLDEN_SHARE, scatter } from '../math/scatter';

export const MOST_NEIGHBOURS = 32;
/** With more points than this to check, it is cheaper to sample them. */
const MOST_CHECKS = 256;

// Cells are cut into slices along x, so that a search can leave out the parts that are beyond its range.
// The grid wraps round to cover all of space: points a whole wrap apart share a slice, which costs only a check.
/** How many slices make a cell, a row, a layer and the whole grid. */
const CELL = 8;
const ROW = CELL * 32;
const LAYER = ROW * 32;
const SLICES = LAYER * 16;
const RUN_BOUNDS = 2 * 9;

/** Points sorted by slice. A point's place in that order is its slot. */
export interface Grid {
  /** The id of the point in each slot. */
  readonly ids: Uint32Array;
  /** x, y and z for each slot. */
  readonly positions: Float64Array;
  /** It begins with the slots that `findNeighbours` last found. */
  readonly neighbours: Int32Array;
  readonly sliceOfId: Int32Array;
  /** The first slot of each slice, and then the number of points. */
  readonly firstSlot: Int32Array;
  /** The first slot and the end of each of the nine rows that a search passes through. */
  readonly runs: Int32Array;
  /** The slots in and around `listedCell`, which all of its points share. */
  readonly nearby: Int32Array;
  nearbyCount: number;
  /** Steps of this length visit all of `nearby`, and any run of them samples it evenly. */
  stride: number;
  listedCell: number;
  cellsPerUnit: number;
}

/** A grid for ids below `capacity`. */
export function createGrid(capacity: number): Grid {
  return {
    ids: new Uint32Array(capacity),
    positions: new Float64Array(capacity * 3),
    neighbours: new Int32Array(MOST_CHECKS),
    sliceOfId: new Int32Array(capacity),
    firstSlot: new Int32Array(SLICES + 1),
    nearby: new Int32Array(capacity),
    runs: new Int32Array(RUN_BOUNDS),
    nearbyCount: 0,
    stride: 0,
    listedCell: -1,
    cellsPerUnit: 0,
  };
}

/** Sorts points into cells as wide as the longest range that will be asked for. `points` holds x, y and z by id. */
export function fillGrid(grid: Grid, ids: Uint32Array, points: Float64Array, cellWidth: number): void {
  const { sliceOfId, firstSlot, positions } = grid;
  const scale = 1 / cellWidth;
  firstSlot.fill(0);
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index];
    const x = Math.floor(points[id * 3] * scale * CELL);
    const y = Math.floor(points[id * 3 + 1] * scale);
    const z = Math.floor(points[id * 3 + 2] * scale);
    sliceOfId[id] = (x + z * ROW + y * LAYER) & (SLICES - 1);
    firstSlot[sliceOfId[id]]++;
  }
  for (let slice = 0, total = 0; slice <= SLICES; slice++) {
    total += firstSlot[slice];
    firstSlot[slice] = total;
  }
  for (let index = ids.length - 1; index >= 0; index--) {
    const id = ids[index];
    const slot = --firstSlot[sliceOfId[id]];
    grid.ids[slot] = id;
    positions[slot * 3] = points[id * 3];
    positions[slot * 3 + 1] = points[id * 3 + 1];
    positions[slot * 3 + 2] = points[id * 3 + 2];
  }
  grid.listedCell = -1;
  grid.cellsPerUnit = scale;
}

/** Fills `runs` with the slices that a sphere reaches, and counts their points: too many, if they wrap round. */
function traceRuns(grid: Grid, slot: number, range: number): number {
  const { positions, firstSlot, cellsPerUnit, runs } = grid;
  const own = grid.sliceOfId[grid.ids[slot]];
  const x = positions[slot * 3] * cellsPerUnit * CELL;
  const y = positions[slot * 3 + 1] * cellsPerUnit;
  const z = positions[slot * 3 + 2] * cellsPerUnit;
  // Measured from the start of the cell's width before its slice, so that `| 0` rounds down.
  const inRow = x - Math.floor(x) + CELL;
  const inY = y - Math.floor(y);
  const inZ = z - Math.floor(z);
  const reach = range * cellsPerUnit;
  let total = 0;
  for (let layer = -1, run = 0; layer <= 1; layer++) {
    const gapY = layer * (layer > 0 ? inY - 1 : inY);
    for (let row = -1; row <= 1; row++, run += 2) {
      const gapZ = row * (row > 0 ? inZ - 1 : inZ);
      const left = reach * reach - gapY * gapY - gapZ * gapZ;
      // The square root of `left`, or 0 if that is negative, without a branch.
      const halfChord = CELL * Math.sqrt((left + Math.abs(left)) / 2);
      const base = (own + layer * LAYER + row * ROW - CELL) & (SLICES - 1);
      if (base + 3 * CELL > SLICES) return MOST_CHECKS + 1;
      const first = firstSlot[base + ((inRow - halfChord) | 0)];
      const end = firstSlot[base + ((inRow + halfChord) | 0) + +(left > 0)];
      runs[run] = first;
      runs[run + 1] = end;
      total += end - first;
    }
  }
  return total;
}

/** Finds every neighbour in `runs`. */
function searchRuns({ positions, neighbours, runs }: Grid, slot: number, range: number): number {
  const x = positions[slot * 3];
  const y = positions[slot * 3 + 1];
  const z = positions[slot * 3 + 2];
  const squaredRange = range * range;
  let found = 0;
  for (let run = 0; run < RUN_BOUNDS; run += 2) {
    for (let other = runs[run], end = runs[run + 1]; other < end; other++) {
      const at = Math.imul(other, 3);
      // `| 0` spares the checks for overflow.
      const dz = positions[(at + 2) | 0] - z;
      const dy = positions[(at + 1) | 0] - y;
      const dx = positions[at] - x;
      // Always writing, and only sometimes counting, avoids a branch that cannot be predicted.
      neighbours[found] = other;
      found = (found + (+(dx * dx + dy * dy + dz * dz < squaredRange) & +(other !== slot))) | 0;
    }
  }
  return found;
}

/** Keeps as many as may be heeded, at even steps through the list. */
function thin(neighbours: Int32Array, found: number, offset: number): number {
  const step = found / MOST_NEIGHBOURS;
  for (let kept = 0; kept < MOST_NEIGHBOURS; kept++) {
    neighbours[kept] = neighbours[((kept + offset) * step) | 0];
  }
  return MOST_NEIGHBOURS;
}

function shareAFactor(one: number, other: number): boolean {
  return other === 0 ? one > 1 : shareAFactor(other, one % other);
}

/** Lists the slots of a cell, given by its first slice, and of the 26 that adjoin it. */
function listNearby(grid: Grid, cell: number): void {
  const { firstSlot, nearby } = grid;
  let count = 0;
  for (let layer = -LAYER; layer <= LAYER; layer += LAYER) {
    for (let row = -ROW; row <= ROW; row += ROW) {
      for (let column = -CELL; column <= CELL; column += CELL) {
        const first = (cell + layer + row + column) & (SLICES - 1);
        for (let slot = firstSlot[first], end = firstSlot[first + CELL]; slot < end; slot++)
          nearby[count++] = slot;
      }
    }
  }
  grid.stride = (count * GOLDEN_SHARE) | 0;
  while (shareAFactor(count, grid.stride)) grid.stride++;
  grid.nearbyCount = count;
  grid.listedCell = cell;
}

/** Strides through everything nearby until it has enough, so that the cost does not grow with the crowd. */
function sample(grid: Grid, slot: number, range: number, offset: number): number {
  const cell = grid.sliceOfId[grid.ids[slot]] & -CELL;
  if (cell !== grid.listedCell) listNearby(grid, cell);
  const { positions, neighbours, nearby, nearbyCount, stride } = grid;
  const x = positions[slot * 3];
  const y = positions[slot * 3 + 1];
  const z = positions[slot * 3 + 2];
  const most = MOST_NEIGHBOURS;
  let found = 0;
  for (let left = nearbyCount, index = (offset * nearbyCount) | 0; left > 0 && found < most; left--) {
    const other = nearby[index];
    const dx = positions[other * 3] - x;
    const dy = positions[other * 3 + 1] - y;
    const dz = positions[other * 3 + 2] - z;
    neighbours[found] = other;
    found += +(dx * dx + dy * dy + dz * dz < range * range) & +(other !== slot);
    index += stride - nearbyCount;
    index += nearbyCount & (index >> 31);
  }
  return found;
}

/**
 * Puts the slots within `range` of a slot in `grid.neighbours`, and counts them. In a crush it gives
 * `MOST_NEIGHBOURS`, a fair sample that changes with `draw`. Ask about slots in order, to share work.
 */
export function findNeighbours(grid: Grid, slot: number, range: number, draw: number): number {
  const offset = scatter(slot + draw);
  if (traceRuns(grid, slot, range) > MOST_CHECKS) return sample(grid, slot, range, offset);
  const found = searchRuns(grid, slot, range);
  return found > MOST_NEIGHBOURS ? thin(grid.neighbours, found, offset) : found;
}
