import { GOLDEN_SHARE, scatter } from '../math/scatter';

export const MOST_NEIGHBOURS = 32;
/** With more points than this to check, it is cheaper to sample them. */
const MOST_CHECKS = 256;

/** Points sorted by slice. A point's place in that order is its slot. */
export interface Grid {
  /** The id of the point in each slot. */
  readonly ids: Uint32Array;
  /** x, y and z for each slot. */
  readonly positions: Float64Array;
  /** It begins with the slots that `findNeighbours` last found. */
  readonly neighbours: Int32Array;
  /** Sorts points into cells as wide as the longest range that will be asked for. `points` holds x, y and z by id. */
  fill(ids: Uint32Array, points: Float64Array, cellWidth: number): void;
  /**
   * Puts the slots within `range` of a slot in `neighbours`, and counts them. In a crush it gives
   * `MOST_NEIGHBOURS`, a fair sample that changes with `draw`. Ask about slots in order, to share work.
   */
  findNeighbours(slot: number, range: number, draw: number): number;
}

function shareAFactor(one: number, other: number): boolean {
  return other === 0 ? one > 1 : shareAFactor(other, one % other);
}

/**
 * A grid for so many points. While a program has made only one, V8 compiles the arrays and sizes
 * that it closes over as constants, which spares a third of a search's instructions.
 */
export function createGrid(capacity: number): Grid {
  // Cells are cut into slices along x, so that a search can leave out the parts that are beyond its range.
  // The grid wraps round to cover all of space: points a whole wrap apart share a slice, which costs only a check.
  /** How many slices make a cell, a row, a layer and the whole grid. */
  const CELL = 8;
  const ROW = CELL * 32;
  const LAYER = ROW * 32;
  const SLICES = LAYER * 16;
  /** A search passes through nine rows, and each run has a first slot and an end. */
  const RUN_BOUNDS = 2 * 9;

  /** A place within a row's height or depth, or within a slice, is measured in whole steps. */
  const STEP_BITS = 5;
  const STEPS = 1 << STEP_BITS;

  /** How far a sphere reaches along a row, by the gaps to that row in y and z. Minus half a slice makes an empty run. */
  const halfChords = Int32Array.from({ length: STEPS * STEPS }, (_, gaps) => {
    const [gapY, gapZ] = [gaps >> STEP_BITS, gaps % STEPS];
    const squared = STEPS * STEPS - gapY * gapY - gapZ * gapZ;
    return squared > 0 ? Math.ceil(CELL * Math.sqrt(squared)) : -STEPS / 2;
  });
  const ids = new Uint32Array(capacity);
  const positions = new Float64Array(capacity * 3);
  const neighbours = new Int32Array(MOST_CHECKS);
  const sliceOfPoint = new Int32Array(capacity);
  const sliceOfSlot = new Int32Array(capacity);
  /** The first slot of each slice, and then the number of points. */
  const firstSlot = new Int32Array(SLICES + 1);
  const runs = new Int32Array(RUN_BOUNDS);
  /** The slots in and around a cell, which all of its points share. */
  const nearby = new Int32Array(capacity);
  /** Steps of `stride` visit all of `nearby`, and any run of them samples it evenly. */
  const listed = { cell: -1, count: 0, stride: 0 };
  let cellsPerUnit = 0;

  function fill(given: Uint32Array, points: Float64Array, cellWidth: number): void {
    const scale = 1 / cellWidth;
    firstSlot.fill(0);
    for (let index = 0; index < given.length; index++) {
      const at = given[index] * 3;
      const x = Math.floor(points[at] * scale * CELL);
      const y = Math.floor(points[at + 1] * scale);
      const z = Math.floor(points[at + 2] * scale);
      sliceOfPoint[index] = (x + z * ROW + y * LAYER) & (SLICES - 1);
      firstSlot[sliceOfPoint[index]]++;
    }
    for (let slice = 0, total = 0; slice <= SLICES; slice++) {
      total = (total + firstSlot[slice]) | 0;
      firstSlot[slice] = total;
    }
    for (let index = given.length - 1; index >= 0; index--) {
      const id = given[index];
      const slot = --firstSlot[sliceOfPoint[index]];
      ids[slot] = id;
      sliceOfSlot[slot] = sliceOfPoint[index];
      positions[slot * 3] = points[id * 3];
      positions[slot * 3 + 1] = points[id * 3 + 1];
      positions[slot * 3 + 2] = points[id * 3 + 2];
    }
    listed.cell = -1;
    cellsPerUnit = scale;
  }

  /** Notes the run of a row that a sphere reaches, and counts its points: too many, if it wraps round. */
  function traceRun(run: number, slice: number, inSlice: number, halfChord: number): number {
    const low = (slice + ((inSlice - halfChord) >> STEP_BITS)) & (SLICES - 1);
    const high = (slice + ((inSlice + halfChord) >> STEP_BITS) + 1) & (SLICES - 1);
    const first = firstSlot[low];
    const end = firstSlot[high];
    runs[run] = first;
    runs[run + 1] = end;
    return high < low ? MOST_CHECKS + 1 : (end - first) | 0;
  }

  /** Fills `runs` with the slices within a cell's width of a slot, and counts their points. */
  function traceRuns(slot: number): number {
    const inSlice = Math.floor(positions[slot * 3] * cellsPerUnit * CELL * STEPS) & (STEPS - 1);
    const inY = Math.floor(positions[slot * 3 + 1] * cellsPerUnit * STEPS) & (STEPS - 1);
    const inZ = Math.floor(positions[slot * 3 + 2] * cellsPerUnit * STEPS) & (STEPS - 1);
    let total = 0;
    for (let layer = -1, run = 0; layer <= 1; layer++, run += 6) {
      const gapY = (layer < 0 ? inY : layer > 0 ? STEPS - 1 - inY : 0) << STEP_BITS;
      const slice = (sliceOfSlot[slot] + Math.imul(layer, LAYER)) | 0;
      total += traceRun(run, slice - ROW, inSlice, halfChords[gapY + inZ]);
      total += traceRun(run + 2, slice, inSlice, halfChords[gapY]);
      total += traceRun(run + 4, slice + ROW, inSlice, halfChords[gapY + STEPS - 1 - inZ]);
    }
    return total;
  }

  /** Finds every neighbour in `runs`. */
  function searchRuns(slot: number, range: number): number {
    const x = positions[slot * 3];
    const y = positions[slot * 3 + 1];
    const z = positions[slot * 3 + 2];
    const squaredRange = range * range;
    let found = 0;
    // Moved out of its own range, it need not be told apart from each of the others.
    positions[slot * 3] = Infinity;
    for (let run = 0; run < RUN_BOUNDS; run += 2) {
      // `| 0` spares the checks for overflow.
      for (let other = runs[run], end = runs[run + 1]; other < end; other = (other + 1) | 0) {
        const at = Math.imul(other, 3);
        const dx = positions[at] - x;
        const dy = positions[(at + 1) | 0] - y;
        const dz = positions[(at + 2) | 0] - z;
        // Always writing, and only sometimes counting, avoids a branch that cannot be predicted.
        neighbours[found] = other;
        found = (found + +(dx * dx + dy * dy + dz * dz < squaredRange)) | 0;
      }
    }
    positions[slot * 3] = x;
    return found;
  }

  /** Keeps as many as may be heeded, at even steps through the list. */
  function thin(found: number, draw: number): number {
    const offset = scatter(draw);
    const step = found / MOST_NEIGHBOURS;
    for (let kept = 0; kept < MOST_NEIGHBOURS; kept++) {
      neighbours[kept] = neighbours[((kept + offset) * step) | 0];
    }
    return MOST_NEIGHBOURS;
  }

  /** Lists the slots of a cell, given by its first slice, and of the 26 that adjoin it. */
  function listNearby(cell: number): void {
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
    listed.stride = (count * GOLDEN_SHARE) | 0;
    while (shareAFactor(count, listed.stride)) listed.stride++;
    listed.count = count;
    listed.cell = cell;
  }

  /** Strides through everything nearby until it has enough, so that the cost does not grow with the crowd. */
  function sample(slot: number, range: number, draw: number): number {
    const cell = sliceOfSlot[slot] & -CELL;
    if (cell !== listed.cell) listNearby(cell);
    const { count, stride } = listed;
    const x = positions[slot * 3];
    const y = positions[slot * 3 + 1];
    const z = positions[slot * 3 + 2];
    const most = MOST_NEIGHBOURS;
    let found = 0;
    for (let left = count, index = (scatter(draw) * count) | 0; left > 0 && found < most; left--) {
      const other = nearby[index];
      const dx = positions[other * 3] - x;
      const dy = positions[other * 3 + 1] - y;
      const dz = positions[other * 3 + 2] - z;
      neighbours[found] = other;
      found += +(dx * dx + dy * dy + dz * dz < range * range) & +(other !== slot);
      index += stride - count;
      index += count & (index >> 31);
    }
    return found;
  }

  function findNeighbours(slot: number, range: number, draw: number): number {
    if (traceRuns(slot) > MOST_CHECKS) return sample(slot, range, slot + draw);
    const found = searchRuns(slot, range);
    return found > MOST_NEIGHBOURS ? thin(found, slot + draw) : found;
  }

  return { ids, positions, neighbours, fill, findNeighbours };
}
