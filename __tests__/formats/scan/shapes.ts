import { vec3, vector } from '../../../src/math/vector';

export const BRIGHT = { least: 100, most: 1000 };

/** A volume whose values come from each voxel's place in the world. */
export function volumeOf(dims, valueAt, spacing = [1, 1, 1]) {
  const values = [];
  for (let z = 0; z < dims[2]; z++) {
    for (let y = 0; y < dims[1]; y++) {
      for (let x = 0; x < dims[0]; x++)
        values.push(valueAt([x * spacing[0], y * spacing[1], z * spacing[2]]));
    }
  }
  return { dims, spacing, origin: [0, 0, 0], values: Float32Array.from(values) };
}

/** An intensity that passes 100 exactly at depth 0. */
export function blurred(depth) {
  return Math.max(0, Math.min(200, 100 + 40 * depth));
}

export function pointOf(points, index) {
  return vector(...points.subarray(3 * index, 3 * index + 3));
}

/** Counts the edges that are not used once in each direction, and the vertices where two sheets meet. */
export function countFlaws({ positions, indices }) {
  const rings = Array.from({ length: positions.length / 3 }, () => new Map());
  let flaws = 0;
  for (let first = 0; first < indices.length; first += 3) {
    for (let corner = 0; corner < 3; corner++) {
      const ring = rings[indices[first + corner]];
      const from = indices[first + ((corner + 1) % 3)];
      if (ring.has(from)) flaws++;
      ring.set(from, indices[first + ((corner + 2) % 3)]);
    }
  }
  for (const ring of rings) {
    const [start] = ring.keys();
    let steps = 1;
    let at = ring.get(start);
    for (; at !== start && steps <= ring.size; steps++) at = ring.get(at);
    if (ring.size < 3 || steps !== ring.size) flaws++;
  }
  return flaws;
}

/** Positive when the triangles face inward. */
export function enclosedVolume({ positions, indices }) {
  let sum = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => pointOf(positions, indices[first + corner]));
    sum -= vec3.dot(a, vec3.cross(b, b, c)) / 6;
  }
  return sum;
}

/** The camera's closest approach to every vertex of the finest walls. */
export function pointsByWalls({ positions, normals }, space) {
  return Array.from({ length: positions.length / 3 }, (_, vertex) =>
    vec3.scaleAndAdd(vector(), pointOf(positions, vertex), pointOf(normals, vertex), 0.62),
  ).filter((point) => space.clearance(point, 1) >= 0.6);
}
