import FlatQueue from 'flatqueue';
import { type ReadonlyVec3, type Vec3, vec3 } from '../math/vector';

/** A level's open space as joined cells. It serves paths and culling, and never collision. */
export interface CellGraph {
  /** x, y and z of a roomy point in each cell. */
  centres: Float32Array;
  /** The distance from each centre to the nearest wall. */
  clearances: Float32Array;
  /** Cell `c` is joined to `links[firstLink[c]]` up to, but not including, `links[firstLink[c + 1]]`. */
  firstLink: Uint32Array;
  /** Each link is listed from both ends, and no wall stands between the two centres. */
  links: Uint32Array;
}

/** The shortest ways from every cell to the nearest goal. */
export interface Paths {
  /** The length of the way from each cell, or Infinity where there is none. */
  distances: Float64Array;
  /** The next cell on the way from each cell. It is the cell itself at the goal, or where there is no way. */
  next: Uint32Array;
}

export interface Cells {
  graph: CellGraph;
  /** The cell that holds a point, or the nearest one. */
  cellAt(point: ReadonlyVec3): number;
  pathsTo(goal: number): Paths;
}

const REMEMBERED_GOALS = 128;

export function centreOf(out: Vec3, { centres }: CellGraph, cell: number): Vec3 {
  return vec3.set(out, centres[3 * cell], centres[3 * cell + 1], centres[3 * cell + 2]);
}

export function findPaths(graph: CellGraph, ...goals: number[]): Paths {
  return findCheapestPaths(graph, goals);
}

/** As `findPaths`, with distances that add up what each link costs, given its length and its two cells. */
export function findCheapestPaths(
  { centres, clearances, firstLink, links }: CellGraph,
  goals: number[],
  costOf?: (length: number, cell: number, other: number) => number,
): Paths {
  const distances = new Float64Array(clearances.length).fill(Infinity);
  const next = new Uint32Array(clearances.length);
  for (let cell = 0; cell < next.length; cell++) next[cell] = cell;
  const frontier = new FlatQueue<number>();
  for (const goal of goals) {
    distances[goal] = 0;
    frontier.push(goal, 0);
  }
  for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
      const other = links[link];
      const x = centres[3 * other] - centres[3 * cell];
      const y = centres[3 * other + 1] - centres[3 * cell + 1];
      const z = centres[3 * other + 2] - centres[3 * cell + 2];
      const length = Math.sqrt(x * x + y * y + z * z);
      const distance = distances[cell] + (costOf ? costOf(length, cell, other) : length);
      if (distance >= distances[other]) continue;
      distances[other] = distance;
      next[other] = cell;
      frontier.push(other, distance);
    }
  }
  return { distances, next };
}

/** Adds path finding to a graph, remembering the goals asked for most lately. */
export function createCells(graph: CellGraph, cellAt: Cells['cellAt']): Cells {
  const remembered = new Map<number, Paths>();
  return {
    graph,
    cellAt,
    pathsTo(goal) {
      let paths = remembered.get(goal);
      if (!paths) {
        if (remembered.size >= REMEMBERED_GOALS) remembered.clear();
        paths = findPaths(graph, goal);
        remembered.set(goal, paths);
      }
      return paths;
    },
  };
}
