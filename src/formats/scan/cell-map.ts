import type { ReadonlyVec3 } from '../../math/vector';
import type { CellGraph } from '../../space/cells';
import type { Runs } from './groups';
import type { Grid } from './volume';

/** The cell of every open voxel, stored run by run. */
export interface CellMap extends Grid, Runs {
  /** Where each run begins in `cells`. */
  offsets: Uint32Array;
  cells: Uint32Array;
}

/** `cells` has one for each voxel of the runs, in order. */
export function mapCells({ dims, spacing, origin }: Grid, runs: Runs, cells: Uint32Array): CellMap {
  const offsets = new Uint32Array(runs.starts.length);
  for (let run = 1; run < offsets.length; run++)
    offsets[run] = offsets[run - 1] + runs.ends[run - 1] - runs.starts[run - 1];
  return { dims, spacing, origin, ...runs, offsets, cells };
}

const NO_CELL = -1;

function storedCell(map: CellMap, x: number, y: number, z: number): number {
  if (y < 0 || z < 0 || y >= map.dims[1] || z >= map.dims[2]) return NO_CELL;
  const row = y + z * map.dims[1];
  for (let run = map.firstRun[row]; run < map.firstRun[row + 1]; run++) {
    if (x >= map.starts[run] && x < map.ends[run]) return map.cells[map.offsets[run] + x - map.starts[run]];
  }
  return NO_CELL;
}

/**
 * The cell that holds a point. The open voxels among the eight round it are always joined, so
 * none is beyond a wall. A point deep in the tissue gets the cell whose room comes nearest.
 */
export function findCell(map: CellMap, graph: CellGraph, point: ReadonlyVec3): number {
  const x = (point[0] - map.origin[0]) / map.spacing[0];
  const y = (point[1] - map.origin[1]) / map.spacing[1];
  const z = (point[2] - map.origin[2]) / map.spacing[2];
  for (let corner = 0; corner < 8; corner++) {
    const cell = storedCell(map, beside(x, corner & 1), beside(y, corner & 2), beside(z, corner & 4));
    if (cell !== NO_CELL) return cell;
  }
  return nearestRoom(graph, point);
}

function nearestRoom({ centres, clearances }: CellGraph, point: ReadonlyVec3): number {
  let nearest = 0;
  let least = Infinity;
  for (let cell = 0; cell < clearances.length; cell++) {
    const y = centres[3 * cell + 1] - point[1];
    // Most are ruled out by one axis alone.
    if (Math.abs(y) - clearances[cell] >= least) continue;
    const x = centres[3 * cell] - point[0];
    const z = centres[3 * cell + 2] - point[2];
    const gap = Math.sqrt(x * x + y * y + z * z) - clearances[cell];
    if (gap >= least) continue;
    least = gap;
    nearest = cell;
  }
  return nearest;
}

/** The nearer whole number, or else the farther of the two on either side. */
function beside(value: number, farther: number): number {
  const nearer = Math.round(value);
  return farther ? nearer + (value < nearer ? -1 : 1) : nearer;
}
