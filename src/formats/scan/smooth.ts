import type { TriangleMesh } from '../../space/space';
import type { QuadMesh } from './surface';

export interface ShadedMesh extends TriangleMesh {
  /** Smooth unit normals, into the lumen. */
  normals: Float32Array;
}

// Taubin's filter: a step toward the neighbours and a slightly longer one away remove ripples but keep volume.
const SHRINK = 0.6;
const SWELL = -0.62;
const ROUNDS = 8;

/** Irons out the voxels' steps and noise, and cuts each face in two along its shorter diagonal. */
export function smoothSurface({ positions: rough, quads }: QuadMesh): ShadedMesh {
  const positions = rough.slice();
  const neighbours = findNeighbours(quads, rough.length / 3);
  filter(positions, neighbours);
  const indices = new Uint32Array((6 * quads.length) / 4);
  for (let quad = 0, index = 0; quad < quads.length; quad += 4) {
    const even = squaredSpan(positions, quads[quad], quads[quad + 2]);
    const turn = even <= squaredSpan(positions, quads[quad + 1], quads[quad + 3]) ? 0 : 1;
    for (let half = 0; half < 4; half += 2) {
      for (let corner = 0; corner < 3; corner++)
        indices[index++] = quads[quad + ((turn + half + corner) & 3)];
    }
  }
  // Highlights would show the last of the grain, so the normals are filtered too.
  const mesh = withNormals({ positions, indices });
  filter(mesh.normals, neighbours);
  normaliseAll(mesh.normals);
  return mesh;
}

export function squaredSpan(positions: Float32Array, from: number, to: number): number {
  const x = positions[3 * to] - positions[3 * from];
  const y = positions[3 * to + 1] - positions[3 * from + 1];
  const z = positions[3 * to + 2] - positions[3 * from + 2];
  return x * x + y * y + z * z;
}

interface Neighbours {
  first: Uint32Array;
  vertices: Uint32Array;
}

/** On a closed surface each neighbour of a vertex follows it in exactly one face. */
function findNeighbours(faces: Uint32Array, vertexCount: number): Neighbours {
  const first = new Uint32Array(vertexCount + 1);
  for (let corner = 0; corner < faces.length; corner++) first[faces[corner]]++;
  for (let vertex = 0; vertex < vertexCount; vertex++) first[vertex + 1] += first[vertex];
  const vertices = new Uint32Array(faces.length);
  for (let face = 0; face < faces.length; face += 4) {
    for (let corner = 0; corner < 4; corner++) {
      vertices[--first[faces[face + corner]]] = faces[face + ((corner + 1) % 4)];
    }
  }
  return { first, vertices };
}

function filter(vectors: Float32Array, neighbours: Neighbours): void {
  const shrunk = new Float32Array(vectors.length);
  for (let round = 0; round < ROUNDS; round++) {
    blend(shrunk, vectors, neighbours, SHRINK);
    blend(vectors, shrunk, neighbours, SWELL);
  }
}

/** Moves each vertex's vector a share of the way to the mean of its neighbours'. */
function blend(
  out: Float32Array,
  source: Float32Array,
  { first, vertices }: Neighbours,
  share: number,
): void {
  for (let vertex = 0; vertex < first.length - 1; vertex++) {
    let x = 0;
    let y = 0;
    let z = 0;
    const end = first[vertex + 1];
    for (let link = first[vertex]; link < end; link++) {
      const other = 3 * vertices[link];
      x += source[other];
      y += source[other + 1];
      z += source[other + 2];
    }
    const weight = share / (end - first[vertex]);
    out[3 * vertex] = (1 - share) * source[3 * vertex] + weight * x;
    out[3 * vertex + 1] = (1 - share) * source[3 * vertex + 1] + weight * y;
    out[3 * vertex + 2] = (1 - share) * source[3 * vertex + 2] + weight * z;
  }
}

/** Writes a triangle's normal, whose length is twice its area. */
export function areaNormal(
  out: Float64Array,
  positions: Float32Array,
  a: number,
  b: number,
  c: number,
): Float64Array {
  const ux = positions[3 * b] - positions[3 * a];
  const uy = positions[3 * b + 1] - positions[3 * a + 1];
  const uz = positions[3 * b + 2] - positions[3 * a + 2];
  const vx = positions[3 * c] - positions[3 * a];
  const vy = positions[3 * c + 1] - positions[3 * a + 1];
  const vz = positions[3 * c + 2] - positions[3 * a + 2];
  out[0] = uy * vz - uz * vy;
  out[1] = uz * vx - ux * vz;
  out[2] = ux * vy - uy * vx;
  return out;
}

export function withNormals({ positions, indices }: TriangleMesh): ShadedMesh {
  const normals = new Float32Array(positions.length);
  const normal = new Float64Array(3);
  for (let first = 0; first < indices.length; first += 3) {
    areaNormal(normal, positions, indices[first], indices[first + 1], indices[first + 2]);
    for (let corner = first; corner < first + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) normals[3 * indices[corner] + axis] += normal[axis];
    }
  }
  normaliseAll(normals);
  return { positions, indices, normals };
}

function normaliseAll(vectors: Float32Array): void {
  for (let at = 0; at < vectors.length; at += 3) {
    const x = vectors[at];
    const y = vectors[at + 1];
    const z = vectors[at + 2];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    for (let axis = 0; axis < 3; axis++) vectors[at + axis] /= length;
  }
}
