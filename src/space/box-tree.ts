import type { TriangleMesh } from './space';

/** A mesh sorted into a tree of boxes. It is plain typed arrays, so that it can leave a worker. */
export interface IndexedMesh {
  /**
   * The root comes first. Each box is the x, y and z of its centre, the same of its `HALF` size, then
   * `FIRST` and `COUNT`: a range of triangles, or of smaller boxes where the count is negative.
   */
  boxes: Float32Array;
  /** The three corners of each triangle, in the tree's order. */
  corners: Float32Array;
  /** Where each of those triangles is in the mesh given. */
  triangles: Uint32Array;
}

export const BOX_SIZE = 8;
export const HALF = 3;
export const FIRST = 6;
export const COUNT = 7;
export const TRIANGLE_SIZE = 9;
export const LEAF_TRIANGLES = 4;
const MOST_BRANCHES = 4;
/** Enlarges a size by more than storing it in single precision can shrink it. */
const ROUND_UP = 1 + 2e-7;

/** The triangles' numbers and centres, which are reordered together. */
interface Sorting {
  triangles: Uint32Array;
  centres: Float32Array;
}

export function indexMesh(mesh: TriangleMesh): IndexedMesh {
  const total = mesh.indices.length / 3;
  const sorting = unsorted(mesh);
  const boxes = new Float32Array(BOX_SIZE * (2 * total + 1));
  let boxCount = 1;

  function fill(box: number, start: number, end: number): void {
    if (end - start <= LEAF_TRIANGLES) {
      boxes[BOX_SIZE * box + FIRST] = start;
      boxes[BOX_SIZE * box + COUNT] = end - start;
      return;
    }
    const cuts = divide(sorting, start, end);
    const first = boxCount;
    const count = cuts.length - 1;
    boxCount += count;
    boxes[BOX_SIZE * box + FIRST] = first;
    boxes[BOX_SIZE * box + COUNT] = -count;
    for (let part = 0; part < count; part++) fill(first + part, cuts[part], cuts[part + 1]);
  }

  fill(0, 0, total);
  const { triangles } = sorting;
  const indexed = {
    boxes: boxes.slice(0, BOX_SIZE * boxCount),
    corners: cornersOf(mesh, triangles),
    triangles,
  };
  fitBoxes(indexed);
  return indexed;
}

function unsorted({ positions, indices }: TriangleMesh): Sorting {
  const triangles = new Uint32Array(indices.length / 3);
  const centres = new Float32Array(indices.length);
  for (let triangle = 0; triangle < triangles.length; triangle++) {
    triangles[triangle] = triangle;
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[3 * indices[3 * triangle] + axis];
      const b = positions[3 * indices[3 * triangle + 1] + axis];
      const c = positions[3 * indices[3 * triangle + 2] + axis];
      // The centre of its box, which the two halves of a quad share, so that they stay together.
      centres[3 * triangle + axis] = (Math.min(a, b, c) + Math.max(a, b, c)) / 2;
    }
  }
  return { triangles, centres };
}

/** Halves a range, and then its fullest part each time. Returns the bounds of the parts. */
function divide(sorting: Sorting, start: number, end: number): number[] {
  const cuts = [start, end];
  while (cuts.length <= MOST_BRANCHES) {
    let fullest = 1;
    for (let part = 2; part < cuts.length; part++) {
      if (cuts[part] - cuts[part - 1] > cuts[fullest] - cuts[fullest - 1]) fullest = part;
    }
    if (cuts[fullest] - cuts[fullest - 1] <= LEAF_TRIANGLES) break;
    cuts.splice(fullest, 0, halve(sorting, cuts[fullest - 1], cuts[fullest]));
  }
  return cuts;
}

/** Parts a range across the middle of its longest side. Returns where the second part starts. */
function halve({ triangles, centres }: Sorting, start: number, end: number): number {
  let longest = 0;
  let length = 0;
  let middle = 0;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let at = 3 * start + axis; at < 3 * end; at += 3) {
      if (centres[at] < least) least = centres[at];
      if (centres[at] > most) most = centres[at];
    }
    if (most - least > length) {
      longest = axis;
      length = most - least;
      middle = (least + most) / 2;
    }
  }
  if (length === 0) return (start + end) >> 1;

  let low = start;
  for (let high = end - 1; ; low++, high--) {
    while (centres[3 * low + longest] < middle) low++;
    while (centres[3 * high + longest] >= middle) high--;
    if (low >= high) return low;
    const triangle = triangles[low];
    triangles[low] = triangles[high];
    triangles[high] = triangle;
    for (let axis = 0; axis < 3; axis++) {
      const centre = centres[3 * low + axis];
      centres[3 * low + axis] = centres[3 * high + axis];
      centres[3 * high + axis] = centre;
    }
  }
}

function cornersOf({ positions, indices }: TriangleMesh, triangles: Uint32Array): Float32Array {
  const corners = new Float32Array(TRIANGLE_SIZE * triangles.length);
  let at = 0;
  for (let triangle = 0; triangle < triangles.length; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = 3 * indices[3 * triangles[triangle] + corner];
      corners[at++] = positions[vertex];
      corners[at++] = positions[vertex + 1];
      corners[at++] = positions[vertex + 2];
    }
  }
  return corners;
}

/** Works backward, because a box comes before the boxes inside it. */
function fitBoxes({ boxes, corners }: IndexedMesh): void {
  for (let box = boxes.length - BOX_SIZE; box >= 0; box -= BOX_SIZE) {
    const first = boxes[box + FIRST] | 0;
    const count = boxes[box + COUNT] | 0;
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let corner = 3 * first; corner < 3 * (first + count); corner++) {
        least = Math.min(least, corners[3 * corner + axis]);
        most = Math.max(most, corners[3 * corner + axis]);
      }
      for (let inner = first; inner < first - count; inner++) {
        const at = BOX_SIZE * inner + axis;
        least = Math.min(least, boxes[at] - boxes[at + HALF]);
        most = Math.max(most, boxes[at] + boxes[at + HALF]);
      }
      const centre = Math.fround((least + most) / 2);
      boxes[box + axis] = centre;
      boxes[box + HALF + axis] = ROUND_UP * Math.max(most - centre, centre - least);
    }
  }
}
