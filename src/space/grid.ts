import { GOLDEN_SHARE, scatter } from '../math/scatter';

export const MOST_NEIGHBOURS = 32;

// The grid wraps round, so it covers all of space. Points a whole wrap apart share a cell, which costs only a check.
const ROW = 64;
const LAYER = ROW * 64;
const CELLS = LAYER * 16;

/** Points sorted by cell. A point's place in that order is its slot. */
export interface Grid {
  /** The id of the point in each slot. */
  readonly ids: Uint32Array;
  /** x, y and z for each slot. */
  readonly positions: Float64Array;
  /** The slots that `findNeighbours` last found. */
  readonly neighbours: Int32Array;
  readonly cellOfId: Int32Array;
  /** The first slot of each cell, and then the number of points. */
  readonly firstSlot: Int32Array;
  /** The slots in and around `listedCell`, which all of its points share: in order, and then interleaved. */
  readonly nearby: Int32Array;
  readonly candidates: Int32Array;
  candidateCount: number;
  listedCell: number;
}

/** A grid for ids below `capacity`. */
export function createGrid(capacity: number): Grid {
  return {
    ids: new Uint32Array(capacity),
    positions: new Float64Array(capacity * 3),
    neighbours: new Int32Array(MOST_NEIGHBOURS),
    cellOfId: new Int32Array(capacity),
    firstSlot: new Int32Array(CELLS + 1),
    nearby: new Int32Array(capacity),
    candidates: new Int32Array(capacity),
    candidateCount: 0,
    listedCell: -1,
  };
}

/** Sorts points into cells as wide as the longest range that will be asked for. `points` holds x, y and z by id. */
export function fillGrid(grid: Grid, ids: Uint32Array, points: Float64Array, cellWidth: number): void {
  const { cellOfId, firstSlot, positions } = grid;
  const scale = 1 / cellWidth;
  firstSlot.fill(0);
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index];
    const x = Math.floor(points[id * 3] * scale);
    const y = Math.floor(points[id * 3 + 1] * scale);
    const z = Math.floor(points[id * 3 + 2] * scale);
    cellOfId[id] = (x + z * ROW + y * LAYER) & (CELLS - 1);
    firstSlot[cellOfId[id]]++;
  }
  for (let cell = 0, total = 0; cell <= CELLS; cell++) {
    total += firstSlot[cell];
    firstSlot[cell] = total;
  }
  for (let index = ids.length - 1; index >= 0; index--) {
    const id = ids[index];
    const slot = --firstSlot[cellOfId[id]];
    grid.ids[slot] = id;
    positions[slot * 3] = points[id * 3];
    positions[slot * 3 + 1] = points[id * 3 + 1];
    positions[slot * 3 + 2] = points[id * 3 + 2];
  }
  grid.listedCell = -1;
}

function shareAFactor(one: number, other: number): boolean {
  return other === 0 ? one > 1 : shareAFactor(other, one % other);
}

/** Lists the slots of a cell and the 26 that adjoin it, so that any stretch of the list samples them all evenly. */
function listCandidates(grid: Grid, cell: number): void {
  const { firstSlot, nearby, candidates } = grid;
  let count = 0;
  for (let layer = -LAYER; layer <= LAYER; layer += LAYER) {
    for (let row = -ROW; row <= ROW; row += ROW) {
      const first = (cell + layer + row - 1) & (CELLS - 1);
      const end = firstSlot[Math.min(first + 3, CELLS)];
      for (let slot = firstSlot[first]; slot < end; slot++) nearby[count++] = slot;
      const wrappedEnd = firstSlot[Math.max(first + 3 - CELLS, 0)];
      for (let slot = 0; slot < wrappedEnd; slot++) nearby[count++] = slot;
    }
  }
  let stride = (count * GOLDEN_SHARE) | 0;
  while (shareAFactor(count, stride)) stride++;
  for (let index = 0, from = 0; index < count; index++) {
    candidates[index] = nearby[from];
    from += stride - count;
    from += count & (from >> 31);
  }
  grid.candidateCount = count;
  grid.listedCell = cell;
}

/**
 * Puts the slots within `range` of a slot in `grid.neighbours`, and counts them. In a crush it stops at
 * `MOST_NEIGHBOURS`, a fair sample that changes with `draw`, so the cost does not grow with the crowd.
 * It is quickest when slots are asked about in order.
 */
export function findNeighbours(grid: Grid, slot: number, range: number, draw: number): number {
  const cell = grid.cellOfId[grid.ids[slot]];
  if (cell !== grid.listedCell) listCandidates(grid, cell);
  const { positions, candidates, candidateCount, neighbours } = grid;
  const x = positions[slot * 3];
  const y = positions[slot * 3 + 1];
  const z = positions[slot * 3 + 2];
  const squaredRange = range * range;

  let found = 0;
  let index = (scatter(slot + draw) * candidateCount) | 0;
  for (let left = candidateCount; left > 0 && found < MOST_NEIGHBOURS; left--) {
    const other = candidates[index];
    if (++index === candidateCount) index = 0;
    if (other === slot) continue;
    const at = (other * 3) | 0;
    const dx = positions[at] - x;
    const dy = positions[at + 1] - y;
    const dz = positions[at + 2] - z;
    // Always writing, and only sometimes counting, avoids a branch that cannot be predicted.
    neighbours[found] = other;
    found += +(dx * dx + dy * dy + dz * dz < squaredRange);
  }
  return found;
}
