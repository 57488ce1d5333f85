import { vector } from '../../math/vector';
import type { Lumen } from './lumen';
import {
  faceSteps,
  type IntensityRange,
  type Volume,
  voxelCentre,
  voxelCoordinates,
  voxelNumber,
} from './volume';

export interface QuadMesh {
  positions: Float32Array;
  /** Four vertices for each face, anticlockwise as seen from the lumen. */
  quads: Uint32Array;
}

/**
 * Surface nets: a face between each open voxel and each solid neighbour, with every vertex at the
 * mean of the places nearby where the scan's intensity leaves the range.
 */
export function extractSurface(lumen: Lumen, scan: Volume, range: IntensityRange): QuadMesh {
  const { values, voxels, spacing } = lumen;
  const steps = faceSteps(lumen);
  const quads: number[] = [];
  // A block of 2×2×2 voxels goes by its lowest voxel, and holds its vertex's number plus one.
  const vertexOfBlock = new Int32Array(values.length);
  const sums: number[] = [];
  const crossing = vector();

  function addCorner(block: number): void {
    if (vertexOfBlock[block] === 0) vertexOfBlock[block] = sums.push(0, 0, 0, 0) / 4;
    const vertex = vertexOfBlock[block] - 1;
    for (let axis = 0; axis < 3; axis++) sums[4 * vertex + axis] += crossing[axis];
    sums[4 * vertex + 3] += 1;
    quads.push(vertex);
  }

  for (const voxel of voxels) {
    for (let side = 0; side < 6; side++) {
      if (values[voxel + steps[side]]) continue;
      const axis = side % 3;
      const forward = side < 3;
      const inner = intensityAt(lumen, scan, voxel);
      const outer = intensityAt(lumen, scan, voxel + steps[side]);
      voxelCentre(crossing, lumen, voxel);
      crossing[axis] += (forward ? 1 : -1) * spacing[axis] * crossingShare(inner, outer, range);
      const block = forward ? voxel : voxel + steps[side];
      const first = steps[(axis + (forward ? 2 : 1)) % 3];
      const second = steps[(axis + (forward ? 1 : 2)) % 3];
      addCorner(block);
      addCorner(block - first);
      addCorner(block - first - second);
      addCorner(block - second);
    }
  }

  const positions = new Float32Array((3 * sums.length) / 4);
  for (let vertex = 0; 4 * vertex < sums.length; vertex++) {
    for (let axis = 0; axis < 3; axis++)
      positions[3 * vertex + axis] = sums[4 * vertex + axis] / sums[4 * vertex + 3];
  }
  return { positions, quads: new Uint32Array(quads) };
}

const place = vector();

/** The scan's value at a voxel of the lumen's grid, or NaN past the scan's edge. */
function intensityAt(lumen: Lumen, scan: Volume, voxel: number): number {
  voxelCoordinates(place, lumen, voxel);
  for (let axis = 0; axis < 3; axis++) {
    place[axis] += lumen.corner[axis];
    if (place[axis] < 0 || place[axis] >= scan.dims[axis]) return Number.NaN;
  }
  return scan.values[voxelNumber(scan, place[0], place[1], place[2])];
}

/** How far from an open voxel to a solid one the wall lies. Half way, where the intensities do not say. */
function crossingShare(inner: number, outer: number, { least, most }: IntensityRange): number {
  const share = ((outer < least ? least : most) - inner) / (outer - inner);
  return share > 0 && share < 1 ? share : 0.5;
}
