import { type ReadonlyVec3, vector } from '../math/vector';
import type { TriangleMesh } from './space';

export interface IndexRun {
  firstIndex: number;
  indexCount: number;
}

/** A mesh whose triangles are sorted by region. */
export interface CulledMesh extends TriangleMesh {
  /** For each region, the runs of `indices` that hold all that can be seen from it. */
  runsFrom: IndexRun[][];
}

export interface Tunnels {
  regionCount: number;
  regionAt(point: ReadonlyVec3): number;
  /** The distance to the nearest wall, negative in the solid. It must reach below `-GRAZE` there. */
  depthAt(x: number, y: number, z: number): number;
  /** Units beyond which nothing need be drawn. */
  sight: number;
}

type Walls = TriangleMesh & { normals: Float32Array };

/** Each run is a draw call. */
const MOST_RUNS = 12;
/** Units of solid that a line of sight may graze. This makes up for the lines not tried, and for coarser walls. */
const GRAZE = 3.5;
const LINES_PER_PAIR = 48;
/** Units. A line advances by at least this much. */
const LEAST_STRIDE = 2;
/** Later levels stray too far from the finest walls to share their lines of sight, and are culled by distance alone. */
const OCCLUDED_LEVELS = 5;

/** Sorts the levels of detail, finest first, by region, and works out what each region can see of each. */
export function cullLevels<Mesh extends Walls>(meshes: Mesh[], tunnels: Tunnels): (Mesh & CulledMesh)[] {
  const { regionCount, sight } = tunnels;
  const sorted = meshes.map((mesh) => sortByRegion(mesh, tunnels));
  const eyes = sorted[0];
  const regions = Array.from({ length: regionCount }, (_, region) => region);
  const seen = new Uint8Array(regionCount * regionCount);
  for (const from of regions) {
    for (let to = from; to < regionCount; to++) {
      if (!boxesWithin(eyes.boxes[from], eyes.boxes[to], sight + GRAZE)) continue;
      if (!canSee(meshes[0].positions, eyes, from, to, tunnels)) continue;
      seen[from * regionCount + to] = seen[to * regionCount + from] = 1;
    }
  }
  return sorted.map(({ indices, firstIndex, boxes }, level) => ({
    ...meshes[level],
    indices,
    runsFrom: regions.map((from) => {
      const shows = (to: number) =>
        level < OCCLUDED_LEVELS
          ? seen[from * regionCount + to]
          : boxesWithin(eyes.boxes[from], boxes[to], sight);
      return mergeRuns(regions.filter(shows), firstIndex);
    }),
  }));
}

interface Sorted {
  indices: Uint32Array;
  /** Where each region's triangles begin, and then where the last ends. */
  firstIndex: Uint32Array;
  /** The least x, y and z of each region's triangles, and then the greatest. */
  boxes: Float64Array[];
}

function sortByRegion({ positions, normals, indices }: Walls, { regionCount, regionAt }: Tunnels): Sorted {
  const point = vector();
  const regionOf = new Uint32Array(positions.length / 3);
  for (let vertex = 0; vertex < regionOf.length; vertex++) {
    for (let axis = 0; axis < 3; axis++)
      point[axis] = positions[3 * vertex + axis] + normals[3 * vertex + axis];
    regionOf[vertex] = regionAt(point);
  }
  const firstIndex = new Uint32Array(regionCount + 1);
  for (let first = 0; first < indices.length; first += 3) firstIndex[regionOf[indices[first]] + 1] += 3;
  for (let region = 0; region < regionCount; region++) firstIndex[region + 1] += firstIndex[region];
  const filled = firstIndex.slice();
  const sorted = new Uint32Array(indices.length);
  const boxes = Array.from({ length: regionCount }, () =>
    new Float64Array(6).fill(Infinity).fill(-Infinity, 3),
  );
  for (let first = 0; first < indices.length; first += 3) {
    const region = regionOf[indices[first]];
    const box = boxes[region];
    for (let corner = first; corner < first + 3; corner++) {
      sorted[filled[region]++] = indices[corner];
      for (let axis = 0; axis < 3; axis++) {
        const value = positions[3 * indices[corner] + axis];
        if (value < box[axis]) box[axis] = value;
        if (value > box[axis + 3]) box[axis + 3] = value;
      }
    }
  }
  return { indices: sorted, firstIndex, boxes };
}

function boxesWithin(one: Float64Array, other: Float64Array, reach: number): boolean {
  let squaredGap = 0;
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(0, one[axis] - other[axis + 3], other[axis] - one[axis + 3]);
    squaredGap += gap * gap;
  }
  return squaredGap <= reach * reach;
}

// Multiples of these two, less their whole parts, spread evenly over a square.
const SPREAD_FROM = 0.7548776662466927;
const SPREAD_TO = 0.5698402909980532;

/** Tries lines between the walls of two regions. */
function canSee(
  positions: Float32Array,
  { indices, firstIndex }: Sorted,
  from: number,
  to: number,
  tunnels: Tunnels,
): boolean {
  const vertexIn = (region: number, share: number) =>
    3 * indices[firstIndex[region] + Math.floor((share % 1) * (firstIndex[region + 1] - firstIndex[region]))];
  for (let line = 0; line < LINES_PER_PAIR; line++) {
    if (isClear(positions, vertexIn(from, line * SPREAD_FROM), vertexIn(to, line * SPREAD_TO), tunnels))
      return true;
  }
  return false;
}

function isClear(positions: Float32Array, from: number, to: number, { depthAt }: Tunnels): boolean {
  const x = positions[to] - positions[from];
  const y = positions[to + 1] - positions[from + 1];
  const z = positions[to + 2] - positions[from + 2];
  const length = Math.sqrt(x * x + y * y + z * z);
  for (let gone = GRAZE + LEAST_STRIDE; gone < length; ) {
    const share = gone / length;
    const room =
      GRAZE +
      depthAt(positions[from] + x * share, positions[from + 1] + y * share, positions[from + 2] + z * share);
    if (room < 0) return false;
    gone += room + LEAST_STRIDE;
  }
  return true;
}

/** Covers some regions with few runs, by drawing across all but the widest gaps between them. */
function mergeRuns(regions: number[], firstIndex: Uint32Array): IndexRun[] {
  const gapBefore = (at: number) => firstIndex[regions[at]] - firstIndex[regions[at - 1] + 1];
  const breaks = [...regions.keys()]
    .filter((at) => at > 0 && gapBefore(at) > 0)
    .sort((a, b) => gapBefore(b) - gapBefore(a))
    .slice(0, MOST_RUNS - 1)
    .sort((a, b) => a - b);
  return [0, ...breaks]
    .map((at, run) => {
      const first = firstIndex[regions[at]];
      return {
        firstIndex: first,
        indexCount: firstIndex[regions[(breaks[run] ?? regions.length) - 1] + 1] - first,
      };
    })
    .filter(({ indexCount }) => indexCount > 0);
}
