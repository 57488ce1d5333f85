import type { ReadonlyVec3 } from '../math/vector';
import type { TriangleMesh } from './space';

// This checks the mover, so it must share no code with the queries that the mover uses.

/** A mesh seen from above, as a grid of square columns that each list the triangles over them. */
interface Columns {
  left: number;
  front: number;
  side: number;
  wide: number;
  deep: number;
  /** Column `c` holds `triangles[first[c]]` up to, but not including, `triangles[first[c + 1]]`. */
  first: Uint32Array;
  triangles: Uint32Array;
}

/** Tells whether a point is inside a closed mesh: a line from it then crosses an odd number of triangles. */
export function createContainment({ positions, indices }: TriangleMesh): (point: ReadonlyVec3) => boolean {
  if (indices.length === 0) return () => false;
  const coordinates = [0, 1, 2].map((axis) => coordinatesOn(axis, positions));
  // The line runs along the mesh's thinnest axis, called y from here on, where it meets the fewest triangles.
  const [axisY, axisX, axisZ] = [0, 1, 2].sort((a, b) => coordinates[a].span - coordinates[b].span);
  const xs = coordinates[axisX].values;
  const ys = coordinates[axisY].values;
  const zs = coordinates[axisZ].values;
  const { left, front, side, wide, deep, first, triangles } = sortIntoColumns(
    indices,
    coordinates[axisX],
    coordinates[axisZ],
  );

  return (point) => {
    const x = point[axisX];
    const y = point[axisY];
    const z = point[axisZ];
    const across = Math.floor((x - left) / side);
    const back = Math.floor((z - front) / side);
    if (!(across >= 0 && across < wide && back >= 0 && back < deep)) return false;
    const column = back * wide + across;

    let inside = false;
    for (let entry = first[column]; entry < first[column + 1]; entry++) {
      // The plane through z cuts a triangle in a segment, which the line crosses if x parts its two ends.
      let leftX = Number.NaN;
      let leftY = 0;
      let rightX = Number.NaN;
      let rightY = 0;
      const at = 3 * triangles[entry];
      for (let from = at + 2, to = at; to < at + 3; from = to++) {
        // An edge is always measured from its nearer end, and a tie always falls to the same side. So the
        // triangles round an edge or a vertex agree exactly on which of them the line goes through.
        const near = zs[indices[from]] <= z ? indices[from] : indices[to];
        const far = indices[from] + indices[to] - near;
        if (zs[near] > z || zs[far] <= z) continue;
        const share = (z - zs[near]) / (zs[far] - zs[near]);
        const cutX = xs[near] + share * (xs[far] - xs[near]);
        const cutY = ys[near] + share * (ys[far] - ys[near]);
        if (cutX <= x) {
          leftX = cutX;
          leftY = cutY;
        } else {
          rightX = cutX;
          rightY = cutY;
        }
      }
      // Where either end is missing, the height is NaN and nothing is crossed.
      const height = leftY + ((x - leftX) / (rightX - leftX)) * (rightY - leftY);
      if (height > y) inside = !inside;
    }
    return inside;
  };
}

/** Where every vertex lies on one axis. */
interface Coordinates {
  values: Float32Array;
  least: number;
  span: number;
}

function coordinatesOn(axis: number, positions: Float32Array): Coordinates {
  const values = new Float32Array(positions.length / 3);
  let least = Infinity;
  let most = -Infinity;
  for (let vertex = 0; vertex < values.length; vertex++) {
    values[vertex] = positions[3 * vertex + axis];
    least = Math.min(least, values[vertex]);
    most = Math.max(most, values[vertex]);
  }
  return { values, least, span: most - least };
}

function sortIntoColumns(indices: Uint32Array, x: Coordinates, z: Coordinates): Columns {
  const count = indices.length / 3;
  // About one column for each triangle. The second term keeps that so for a mesh as thin as a line.
  const side = Math.max(Math.sqrt((x.span * z.span) / count), z.span / count) || 1;
  const wide = Math.floor(x.span / side) + 1;
  const deep = Math.floor(z.span / side) + 1;

  function bound(pick: typeof Math.min, { values, least }: Coordinates, at: number): number {
    const value = pick(values[indices[at]], values[indices[at + 1]], values[indices[at + 2]]);
    return Math.floor((value - least) / side);
  }

  function forEachEntry(visit: (column: number, triangle: number) => void): void {
    for (let triangle = 0; triangle < count; triangle++) {
      const firstAcross = bound(Math.min, x, 3 * triangle);
      const lastAcross = bound(Math.max, x, 3 * triangle);
      const lastBack = bound(Math.max, z, 3 * triangle);
      for (let back = bound(Math.min, z, 3 * triangle); back <= lastBack; back++) {
        for (let across = firstAcross; across <= lastAcross; across++) visit(back * wide + across, triangle);
      }
    }
  }

  // Each column's mark starts at its end, and has moved to its start once the column is filled.
  const first = new Uint32Array(wide * deep + 1);
  forEachEntry((column) => first[column]++);
  for (let column = 1; column < first.length; column++) first[column] += first[column - 1];
  const triangles = new Uint32Array(first[wide * deep]);
  forEachEntry((column, triangle) => {
    triangles[--first[column]] = triangle;
  });
  return { left: x.least, front: z.least, side, wide, deep, first, triangles };
}
