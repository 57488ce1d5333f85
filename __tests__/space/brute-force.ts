// Slow, plain answers from every triangle, by other methods than the code under test uses.

export const plus = (a, b, scale = 1) => [a[0] + scale * b[0], a[1] + scale * b[1], a[2] + scale * b[2]];
export const minus = (a, b) => plus(a, b, -1);
export const times = (a, scale) => plus([0, 0, 0], a, scale);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a) => Math.sqrt(dot(a, a));
export const unit = (a) => times(a, 1 / length(a));

export function trianglesOf({ positions, indices }) {
  const vertex = (at) => [...positions.subarray(3 * indices[at], 3 * indices[at] + 3)];
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const corners = [0, 1, 2].map((corner) => vertex(3 * triangle + corner));
    const [a, b, c] = corners;
    const size = Math.max(length(minus(b, a)), length(minus(c, a)));
    return { corners, size, normal: cross(minus(b, a), minus(c, a)) };
  });
}

const edgesOf = ([a, b, c]) => [
  [a, b],
  [b, c],
  [c, a],
];

const isOver = ({ corners, normal }, point) =>
  edgesOf(corners).every(([a, b]) => dot(cross(minus(b, a), minus(point, a)), normal) > 0);

/** The way from the nearest point of a triangle to a point. */
export function gapTo(triangle, point) {
  const { corners, normal } = triangle;
  if (isOver(triangle, point))
    return times(normal, dot(minus(point, corners[0]), normal) / dot(normal, normal));
  const gaps = edgesOf(corners).map(([a, b]) => {
    const edge = minus(b, a);
    const share = dot(minus(point, a), edge) / dot(edge, edge) || 0;
    return minus(point, plus(a, edge, Math.max(0, Math.min(share, 1))));
  });
  return gaps.reduce((least, gap) => (length(gap) < length(least) ? gap : least));
}

export function bruteClearance(triangles, point) {
  let least = Infinity;
  for (const triangle of triangles) {
    if (length(minus(point, triangle.corners[0])) - triangle.size > least) continue;
    least = Math.min(least, length(gapTo(triangle, point)));
  }
  return least;
}

export function bruteRay(triangles, from, direction) {
  let first = Infinity;
  for (const triangle of triangles) {
    const distance = dot(minus(triangle.corners[0], from), triangle.normal) / dot(direction, triangle.normal);
    if (distance >= 0 && distance < first && isOver(triangle, plus(from, direction, distance)))
      first = distance;
  }
  return first;
}

/** The point of a range at which a test first passes, given that it passes from there on. */
function bisect(low, high, passes) {
  for (let step = 0; step < 70 && high - low > 1e-10; step++) {
    const middle = (low + high) / 2;
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** How far a sphere gets, or Infinity. Its distance to one triangle falls and then rises, so halving finds it. */
export function bruteSweep(triangles, from, move, radius) {
  const direction = unit(move);
  let first = Infinity;
  for (const triangle of triangles) {
    if (length(cross(minus(triangle.corners[0], from), direction)) > radius + triangle.size) continue;
    if (length(minus(triangle.corners[0], from)) > Math.min(first, length(move)) + radius + triangle.size)
      continue;
    const gapAt = (distance) => gapTo(triangle, plus(from, direction, distance));
    const isLeaving = (distance) => dot(gapAt(distance), move) >= -1e-9 * length(gapAt(distance));
    if (isLeaving(0)) continue;
    const touches = (distance) => length(gapAt(distance)) <= radius;
    const nearest = bisect(0, length(move), isLeaving);
    if (touches(nearest)) first = Math.min(first, bisect(0, nearest, touches));
  }
  return first;
}

/** Whether a closed mesh wraps round a point, from the solid angle that its triangles fill. */
export function bruteContains(triangles, point) {
  let angle = 0;
  for (const { corners } of triangles) {
    const [a, b, c] = corners.map((corner) => unit(minus(corner, point)));
    angle += 2 * Math.atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return Math.abs(angle) > 2 * Math.PI;
}
