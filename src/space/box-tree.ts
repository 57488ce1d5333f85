import { discsOf } from './discs';
import { BRANCHES, type IndexedMesh, LEAF_TRIANGLES, TRIANGLE_SIZE } from './mesh-layout';
import { packBoxes } from './packed-boxes';
import type { TriangleMesh } from './space';

/** The triangles' numbers and centres, which are reordered together. */
interface Sorting {
  triangles: Uint32Array;
  centres: Float32Array;
}

export function indexMesh(mesh: TriangleMesh): IndexedMesh {
  const sorting = unsorted(mesh);
  const { triangles } = sorting;
  const links = new Int32Array(BRANCHES * (triangles.length + 1));
  const firsts = new Int32Array(triangles.length + 2);
  let boxCount = 0;
  let leafCount = 0;

  function addLeaf(end: number): number {
    firsts[leafCount + 1] = end;
    return ~leafCount++;
  }

  function addNode(start: number, end: number): number {
    const cuts = divide(sorting, start, end);
    const first = boxCount;
    boxCount += BRANCHES;
    for (let part = 0; part + 1 < cuts.length && end > start; part++) {
      const isLeaf = cuts[part + 1] - cuts[part] <= LEAF_TRIANGLES;
      links[first + part] = isLeaf ? addLeaf(cuts[part + 1]) : addNode(cuts[part], cuts[part + 1]);
    }
    return first;
  }

  addNode(0, triangles.length);
  const leaves = { corners: cornersOf(mesh, triangles), firsts: firsts.slice(0, leafCount + 1) };
  return { ...leaves, ...packBoxes(links.subarray(0, boxCount), leaves), discs: discsOf(leaves), triangles };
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
  while (cuts.length <= BRANCHES) {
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
