import { lowestBit } from '../../math/bits';
import type { Lumen } from './lumen';
import { blockAt, findBorderBlocks } from './mask';
import { faceSteps, type IntensityRange, type Volume } from './volume';

export interface QuadMesh {
  positions: Float32Array;
  /** Four vertices for each face, anticlockwise as seen from the lumen. */
  quads: Uint32Array;
}

// For each pattern of open voxels in a 2×2×2 block, of the edges that the wall crosses:
/** The weight of each in their mean. */
const WEIGHTS = new Float64Array(256);
/** The mean of their middles, as x, y and z from the block's first voxel. */
const MIDDLES = new Float64Array(3 * 256);
/** Those that begin at the first voxel, as a bit for each axis. The others are other blocks' to make faces of. */
const OWN_EDGES = new Uint8Array(256);
for (let pattern = 1; pattern < 255; pattern++) {
  const edges = [0, 1, 2].flatMap((axis) =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .map((from) => ({ from, to: from | (1 << axis) }))
      .filter(({ from, to }) => ((pattern >> from) ^ (pattern >> to)) & 1),
  );
  WEIGHTS[pattern] = 1 / edges.length;
  for (const { from, to } of edges) {
    if (from === 0) OWN_EDGES[pattern] |= to;
    for (let axis = 0; axis < 3; axis++)
      MIDDLES[3 * pattern + axis] += (((from >> axis) & 1) + ((to >> axis) & 1)) / (2 * edges.length);
  }
}

/**
 * Surface nets: a face between each open voxel and each solid neighbour, and a vertex in each block
 * of both kinds, at the mean of the places there where the scan's intensity leaves the range.
 */
export function extractSurface(lumen: Lumen, scan: Volume, range: IntensityRange): QuadMesh {
  const blocks = findBorderBlocks(lumen);
  const { patterns, faceCount } = readPatterns(lumen, blocks);
  const mesh = { positions: new Float32Array(3 * blocks.length), quads: new Uint32Array(4 * faceCount) };
  weave(mesh, blocks, patterns, lumen, scan, range);
  placeVertices(mesh.positions, blocks, patterns, lumen);
  return mesh;
}

function readPatterns(lumen: Lumen, blocks: Uint32Array): { patterns: Uint8Array; faceCount: number } {
  const [, row, slice] = faceSteps(lumen);
  const patterns = new Uint8Array(blocks.length);
  let faceCount = 0;
  for (let vertex = 0; vertex < blocks.length; vertex++) {
    patterns[vertex] = blockAt(lumen.bits, blocks[vertex], row, slice);
    const own = OWN_EDGES[patterns[vertex]];
    faceCount += (own & 1) + ((own >> 1) & 1) + (own >> 2);
  }
  return { patterns, faceCount };
}

/** Writes the faces, and sums in `positions` how far each vertex's crossings lie past the middles of their edges. */
function weave(
  { positions, quads }: QuadMesh,
  blocks: Uint32Array,
  patterns: Uint8Array,
  lumen: Lumen,
  scan: Volume,
  range: IntensityRange,
): void {
  const [width, height] = lumen.dims;
  const [cornerX, cornerY, cornerZ] = lumen.corner;
  const [scanWidth, scanHeight, scanDepth] = scan.dims;
  const { values } = scan;
  const steps = faceSteps(lumen);
  const scanSteps = faceSteps(scan);
  // A face's blocks lie within a slice and a row of each other, so a ring that long holds their vertices.
  const ring = (2 << (31 - Math.clz32(steps[1] + steps[2]))) - 1;
  const vertexOf = new Int32Array(ring + 1);
  for (let vertex = 0, face = 0; vertex < blocks.length; vertex++) {
    const block = blocks[vertex] | 0;
    vertexOf[block & ring] = vertex;
    const own = OWN_EDGES[patterns[vertex]];
    if (own === 0) continue;
    const isOpen = patterns[vertex] & 1;
    const row = (block / width) | 0;
    const slice = (row / height) | 0;
    const x = block - row * width + cornerX;
    const y = row - slice * height + cornerY;
    const z = slice + cornerZ;
    const inScan = x + scanWidth * (y + scanHeight * z);
    const leavingScan = isAtEnd(x, scanWidth) | (isAtEnd(y, scanHeight) << 1) | (isAtEnd(z, scanDepth) << 2);
    for (let edges = own; edges !== 0; edges &= edges - 1) {
      const axis = lowestBit(edges);
      const first = steps[(axis + 1 + isOpen) % 3];
      const second = steps[(axis + 2 - isOpen) % 3];
      const next = vertexOf[(block - first) & ring];
      const opposite = vertexOf[(block - first - second) & ring];
      const last = vertexOf[(block - second) & ring];
      quads[face++] = vertex;
      quads[face++] = next;
      quads[face++] = opposite;
      quads[face++] = last;
      if ((leavingScan >> axis) & 1) continue;
      const shift = crossingShare(values[inScan], values[inScan + scanSteps[axis]], isOpen, range) - 0.5;
      positions[3 * vertex + axis] += shift;
      positions[3 * next + axis] += shift;
      positions[3 * opposite + axis] += shift;
      positions[3 * last + axis] += shift;
    }
  }
}

/** 1 if the edge from a place to the next has an end outside the scan. */
function isAtEnd(place: number, size: number): number {
  return (place | (size - 2 - place)) >>> 31;
}

function placeVertices(
  positions: Float32Array,
  blocks: Uint32Array,
  patterns: Uint8Array,
  lumen: Lumen,
): void {
  const [width, height] = lumen.dims;
  const [[gapX, gapY, gapZ], [originX, originY, originZ]] = [lumen.spacing, lumen.origin];
  for (let vertex = 0, at = 0; vertex < blocks.length; vertex++, at += 3) {
    const row = (blocks[vertex] / width) | 0;
    const slice = (row / height) | 0;
    const middle = 3 * patterns[vertex];
    const weight = WEIGHTS[patterns[vertex]];
    const x = blocks[vertex] - row * width + MIDDLES[middle];
    const y = row - slice * height + MIDDLES[middle + 1];
    const z = slice + MIDDLES[middle + 2];
    positions[at] = originX + gapX * (x + weight * positions[at]);
    positions[at + 1] = originY + gapY * (y + weight * positions[at + 1]);
    positions[at + 2] = originZ + gapZ * (z + weight * positions[at + 2]);
  }
}

/** How far from one voxel to the next the wall lies. Half way, where the intensities do not say. */
function crossingShare(here: number, next: number, isOpen: number, { least, most }: IntensityRange): number {
  const outer = isOpen ? next : here;
  const share = ((outer < least ? least : most) - here) / (next - here);
  return share > 0 && share < 1 ? share : 0.5;
}
