import { type CellGraph, findPaths } from './cells';

export interface Regions {
  count: number;
  ofCell: Uint32Array;
  /** For each region, itself and those that it touches. */
  touching: number[][];
}

interface Slice {
  cells: number[];
  branches: Slice[];
  /** How many slices lie beyond this one, itself included. */
  weight: number;
}

/** Units of tunnel in one region. */
const REGION_LENGTH = 20;

/**
 * Slices tunnels into regions, by distance from a root cell. They are numbered along each tunnel,
 * with a side branch just after its mouth, so that regions seen together have numbers close together.
 */
export function splitIntoRegions(graph: CellGraph, root: number): Regions {
  const { firstLink, links } = graph;
  const { distances, next } = findPaths(graph, root);
  const bandOf = (cell: number) => Math.floor(distances[cell] / REGION_LENGTH);

  const slices: Slice[] = [];
  const sliceOf: Slice[] = [];
  for (const first of [...distances.keys()].sort((a, b) => distances[a] - distances[b])) {
    if (sliceOf[first]) continue;
    const slice: Slice = { cells: [first], branches: [], weight: 1 };
    sliceOf[next[first]]?.branches.push(slice);
    slices.push(slice);
    sliceOf[first] = slice;
    for (const cell of slice.cells) {
      for (const other of links.subarray(firstLink[cell], firstLink[cell + 1])) {
        if (sliceOf[other] || bandOf(other) !== bandOf(first)) continue;
        sliceOf[other] = slice;
        slice.cells.push(other);
      }
    }
  }
  for (const slice of slices.toReversed()) for (const branch of slice.branches) slice.weight += branch.weight;

  const ofCell = new Uint32Array(distances.length);
  let count = 0;
  const waiting = [slices[0]];
  for (let slice = waiting.pop(); slice; slice = waiting.pop()) {
    for (const cell of slice.cells) ofCell[cell] = count;
    count++;
    waiting.push(...slice.branches.sort((a, b) => b.weight - a.weight));
  }
  const touching = Array.from({ length: count }, (_, region) => new Set([region]));
  for (const [cell, region] of ofCell.entries()) {
    for (const other of links.subarray(firstLink[cell], firstLink[cell + 1]))
      touching[region].add(ofCell[other]);
  }
  return { count, ofCell, touching: touching.map((regions) => [...regions]) };
}
