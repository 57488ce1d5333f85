/** Drops pairs of triangles that lie back to back, which is what is left of a bump simplified flat. */
export function withoutFins(indices: Uint32Array): Uint32Array {
  const corners = cornersByVertex(indices);
  const kept = new Uint32Array(indices.length);
  let count = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const twin = findEdge(indices, corners, indices[first], indices[first + 2], indices[first + 1]);
    if (twin === NONE) for (let corner = first; corner < first + 3; corner++) kept[count++] = indices[corner];
  }
  return kept.subarray(0, count);
}

/** The vertices at a crack or a pinch, round which the triangles do not make one whole ring. */
export function flawedVertices(indices: Uint32Array): number[] {
  const corners = cornersByVertex(indices);
  function isWhole(vertex: number): boolean {
    const first = corners.latest[vertex];
    if (first === NONE) return true;
    let size = 0;
    for (let corner = first; corner !== NONE; corner = corners.earlier[corner]) size++;
    let corner = first;
    for (let step = 1; step <= size; step++) {
      corner = findEdge(indices, corners, vertex, indices[nextCorner(nextCorner(corner))]);
      if (corner === NONE || corner === first) return corner === first && step === size;
    }
    return false;
  }
  const flawed: number[] = [];
  for (let vertex = 0; vertex < corners.latest.length; vertex++) if (!isWhole(vertex)) flawed.push(vertex);
  return flawed;
}

export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

const NONE = -1;

/** For each vertex, a linked list of the places in `indices` that name it. */
interface Corners {
  latest: Int32Array;
  earlier: Int32Array;
}

function cornersByVertex(indices: Uint32Array): Corners {
  let highest = 0;
  for (let corner = 0; corner < indices.length; corner++) highest = Math.max(highest, indices[corner]);
  const latest = new Int32Array(highest + 1).fill(NONE);
  const earlier = new Int32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    earlier[corner] = latest[indices[corner]];
    latest[indices[corner]] = corner;
  }
  return { latest, earlier };
}

/** The corner where an edge begins, in a triangle with a given third vertex if one is named. */
function findEdge(
  indices: Uint32Array,
  { latest, earlier }: Corners,
  from: number,
  to: number,
  third = NONE,
): number {
  for (let corner = latest[from]; corner !== NONE; corner = earlier[corner]) {
    const next = nextCorner(corner);
    if (indices[next] === to && (third === NONE || indices[nextCorner(next)] === third)) return corner;
  }
  return NONE;
}
