import { countOpenSides, type Lumen } from './lumen';
import { faceSteps, type IntensityRange, type Volume } from './volume';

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
  const { walled, faceCount } = findWalledVoxels(lumen);
  const crossings = new Float64Array(3 * faceCount);
  const quads = new Uint32Array(4 * faceCount);
  findFaces(crossings, quads, walled, lumen, scan, range);
  const vertexCount = numberVertices(quads, lumen.values.length);
  return { positions: meanCrossings(crossings, quads, vertexCount), quads };
}

function findWalledVoxels(lumen: Lumen): { walled: Uint32Array; faceCount: number } {
  const { values, voxels } = lumen;
  const [, row, slice] = faceSteps(lumen);
  const walled = new Uint32Array(voxels.length);
  let count = 0;
  let faceCount = 0;
  for (let index = 0; index < voxels.length; index++) {
    const faces = 6 - countOpenSides(values, voxels[index], row, slice);
    if (faces > 0) walled[count++] = voxels[index];
    faceCount += faces;
  }
  return { walled: walled.subarray(0, count), faceCount };
}

/** Writes where each face crosses the wall, and the 2×2×2 blocks at its corners, each by its lowest voxel. */
function findFaces(
  crossings: Float64Array,
  quads: Uint32Array,
  walled: Uint32Array,
  lumen: Lumen,
  scan: Volume,
  range: IntensityRange,
): void {
  const { values } = lumen;
  const [width, height] = lumen.dims;
  const [spacing, origin] = [lumen.spacing, lumen.origin].map((triple) => Float64Array.from(triple));
  const [corner, scanDims] = [lumen.corner, scan.dims].map((triple) => Int32Array.from(triple));
  const steps = faceSteps(lumen);
  const scanSteps = faceSteps(scan);
  const place = new Int32Array(3);
  for (let index = 0, face = 0; index < walled.length; index++) {
    const voxel = walled[index];
    const row = (voxel / width) | 0;
    place[2] = row / height;
    place[1] = row - place[2] * height;
    place[0] = voxel - row * width;
    // Mending never opens a voxel outside the group's bounds, so this one lies in the scan.
    const inScan =
      place[0] + corner[0] + scanDims[0] * (place[1] + corner[1] + scanDims[1] * (place[2] + corner[2]));
    for (let side = 0; side < 6; side++) {
      if (values[voxel + steps[side]]) continue;
      const forward = side < 3;
      const axis = forward ? side : side - 3;
      const atEdge = place[axis] + corner[axis] === (forward ? scanDims[axis] - 1 : 0);
      const share = atEdge
        ? 0.5
        : crossingShare(scan.values[inScan], scan.values[inScan + scanSteps[side]], range);
      for (let along = 0; along < 3; along++)
        crossings[3 * face + along] = origin[along] + place[along] * spacing[along];
      crossings[3 * face + axis] += (forward ? 1 : -1) * spacing[axis] * share;
      const block = forward ? voxel : voxel + steps[side];
      const first = steps[(axis + (forward ? 2 : 1)) % 3];
      const second = steps[(axis + (forward ? 1 : 2)) % 3];
      quads[4 * face] = block;
      quads[4 * face + 1] = block - first;
      quads[4 * face + 2] = block - first - second;
      quads[4 * face + 3] = block - second;
      face++;
    }
  }
}

/** Puts a vertex in place of each block that `quads` names, and counts them. */
function numberVertices(quads: Uint32Array, blockCount: number): number {
  // Each vertex's number plus one.
  const vertexOfBlock = new Uint32Array(blockCount);
  let count = 0;
  for (let corner = 0; corner < quads.length; corner++) {
    const block = quads[corner];
    if (vertexOfBlock[block] === 0) vertexOfBlock[block] = ++count;
    quads[corner] = vertexOfBlock[block] - 1;
  }
  return count;
}

function meanCrossings(crossings: Float64Array, quads: Uint32Array, vertexCount: number): Float32Array {
  const sums = new Float64Array(4 * vertexCount);
  for (let corner = 0; corner < quads.length; corner++) {
    const from = 3 * (corner >> 2);
    const to = 4 * quads[corner];
    sums[to] += crossings[from];
    sums[to + 1] += crossings[from + 1];
    sums[to + 2] += crossings[from + 2];
    sums[to + 3] += 1;
  }
  const positions = new Float32Array(3 * vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (let axis = 0; axis < 3; axis++)
      positions[3 * vertex + axis] = sums[4 * vertex + axis] / sums[4 * vertex + 3];
  }
  return positions;
}

/** How far from an open voxel to a solid one the wall lies. Half way, where the intensities do not say. */
function crossingShare(inner: number, outer: number, { least, most }: IntensityRange): number {
  const share = ((outer < least ? least : most) - inner) / (outer - inner);
  return share > 0 && share < 1 ? share : 0.5;
}
