import { vector } from '../math/vector';
import type { Cells } from './cells';
import type { Regions } from './culling-regions';
import { type Box, boxesWithin, emptyBox, findSights, growBox, type Sightlines } from './culling-sight';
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

interface Tunnels extends Pick<Cells, 'graph' | 'cellAt'>, Sightlines {
  regions: Regions;
}

type Walls = TriangleMesh & { normals: Float32Array };

/** Each run is a draw call. */
const MOST_RUNS = 12;
/** Later levels stray too far from the finest walls to share their lines of sight, and are culled by distance alone. */
const OCCLUDED_LEVELS = 7;
/** One in this many of the finest walls' corners serves as a viewpoint. */
const CORNERS_PER_VIEWPOINT = 61;
/** Units that a cell in open space extends from its centre. */
const CELL_REACH = 10;

/** Sorts the levels of detail, finest first, by region, and works out what each region can see of each. */
export function cullLevels<Mesh extends Walls>(meshes: Mesh[], tunnels: Tunnels): (Mesh & CulledMesh)[] {
  const sorted = meshes.map((mesh) => sortByRegion(mesh, tunnels));
  const { viewpoints, bounds } = outlineRegions(meshes[0].positions, sorted[0], tunnels);
  // A sliver of the next region may show where no line found it, and triangles overhang their own.
  const sights = findSights(viewpoints, bounds, tunnels).map((seen) =>
    [...new Set(seen.flatMap((region) => tunnels.regions.touching[region]))].sort((a, b) => a - b),
  );
  return sorted.map(({ indices, firstIndex, boxes }, level) => ({
    ...meshes[level],
    indices,
    runsFrom: sights.map((seen, from) => {
      const isNear = (to: number) => boxesWithin(bounds[from], boxes[to], tunnels.sight);
      return mergeRuns((level < OCCLUDED_LEVELS ? seen : [...boxes.keys()]).filter(isNear), firstIndex);
    }),
  }));
}

interface Sorted {
  indices: Uint32Array;
  /** Where each region's triangles begin, and then where the last ends. */
  firstIndex: Uint32Array;
  boxes: Box[];
}

function sortByRegion({ positions, normals, indices }: Walls, { regions, cellAt }: Tunnels): Sorted {
  const point = vector();
  const regionOf = new Uint32Array(positions.length / 3);
  for (let vertex = 0; vertex < regionOf.length; vertex++) {
    for (let axis = 0; axis < 3; axis++)
      point[axis] = positions[3 * vertex + axis] + normals[3 * vertex + axis];
    regionOf[vertex] = regions.ofCell[cellAt(point)];
  }
  const firstIndex = new Uint32Array(regions.count + 1);
  for (let first = 0; first < indices.length; first += 3) firstIndex[regionOf[indices[first]] + 1] += 3;
  for (let region = 0; region < regions.count; region++) firstIndex[region + 1] += firstIndex[region];
  const filled = firstIndex.slice();
  const sorted = new Uint32Array(indices.length);
  const boxes = Array.from({ length: regions.count }, emptyBox);
  for (let first = 0; first < indices.length; first += 3) {
    const region = regionOf[indices[first]];
    for (let corner = first; corner < first + 3; corner++) {
      sorted[filled[region]++] = indices[corner];
      growBox(boxes[region], positions, indices[corner], 0);
    }
  }
  return { indices: sorted, firstIndex, boxes };
}

/** Points throughout each region, and a box round it. Walls alone will not do: the middle of a chamber has none. */
function outlineRegions(
  positions: Float32Array,
  { indices, firstIndex, boxes }: Sorted,
  { graph, regions }: Tunnels,
) {
  const bounds = boxes.map((box) => box.slice());
  const viewpoints = boxes.map((_, region) => {
    const points: number[] = [];
    for (let corner = firstIndex[region]; corner < firstIndex[region + 1]; corner += CORNERS_PER_VIEWPOINT) {
      for (let axis = 0; axis < 3; axis++) points.push(positions[3 * indices[corner] + axis]);
    }
    return points;
  });
  for (const [cell, region] of regions.ofCell.entries()) {
    viewpoints[region].push(...graph.centres.subarray(3 * cell, 3 * cell + 3));
    growBox(bounds[region], graph.centres, cell, Math.min(graph.clearances[cell], CELL_REACH));
  }
  return { viewpoints, bounds };
}

/** Covers some regions with few runs, by drawing across all but the widest gaps between them. */
function mergeRuns(regions: number[], firstIndex: Uint32Array): IndexRun[] {
  if (regions.length === 0) return [];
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
