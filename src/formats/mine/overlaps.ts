import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { BOX_FLOATS } from '../../space/box-lists';
import { TRIANGLE_SIZE } from '../../space/mesh-layout';
import { HULL_SIZE, type Hulls } from './hulls';
import { spotsOffSides } from './spots';

/** Units. Anything thinner than this is flat, and anything that goes in no deeper only touches. */
const SLACK = 0.01;

const from = vector();
const to = vector();
const move = vector();
const point = vector();
const normal = vector();
const a = vector();
const b = vector();
const c = vector();
const first = vector();
const second = vector();

function load(out: Vec3, values: Float32Array, at: number): Vec3 {
  return vec3.set(out, values[at], values[at + 1], values[at + 2]);
}

/** Twice the area of a triangle, along its normal. */
function areaOf(out: Vec3, p: ReadonlyVec3, q: ReadonlyVec3, r: ReadonlyVec3): Vec3 {
  return vec3.cross(out, vec3.subtract(first, q, p), vec3.subtract(second, r, p));
}

/** Sets `a`, `b`, `c` and `normal`. */
function loadTriangle({ triangles }: Hulls, at: number): void {
  areaOf(normal, load(a, triangles, at), load(b, triangles, at + 3), load(c, triangles, at + 6));
}

/** Tries each of a cube's edges and diagonals, as `from` and `to`, until one passes a test. */
function someEdge({ triangles }: Hulls, cube: number, test: () => boolean): boolean {
  for (let at = HULL_SIZE * cube; at < HULL_SIZE * (cube + 1); at += TRIANGLE_SIZE) {
    for (let start = at + 6, end = at; end < at + 9; start = end, end += 3) {
      vec3.subtract(move, load(to, triangles, end), load(from, triangles, start));
      // Two triangles run along each edge, in opposite directions.
      if ((move[0] || move[1] || move[2]) > 0 && test()) return true;
    }
  }
  return false;
}

function piercesTriangle(): boolean {
  const start = vec3.dot(normal, from) - vec3.dot(normal, a);
  const end = start + vec3.dot(normal, move);
  if (Math.min(start, end) > -SLACK || Math.max(start, end) < SLACK) return false;
  vec3.scaleAndAdd(point, from, move, start / (start - end));
  return isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a);
}

function isLeftOf(start: ReadonlyVec3, end: ReadonlyVec3): boolean {
  return vec3.dot(areaOf(first, start, end, point), normal) >= 0;
}

/** What is wrong with the shape of one cube, if anything is. */
export function flawOf(hulls: Hulls, cube: number): string | undefined {
  let volume = 0;
  let area = 0;
  let crossesItself = false;
  for (let at = HULL_SIZE * cube; at < HULL_SIZE * (cube + 1); at += TRIANGLE_SIZE) {
    loadTriangle(hulls, at);
    volume += vec3.dot(normal, vec3.subtract(point, load(point, hulls.triangles, HULL_SIZE * cube), a)) / 6;
    area += vec3.length(normal) / 2;
    vec3.normalize(normal, normal);
    crossesItself ||= someEdge(hulls, cube, piercesTriangle);
  }
  if (crossesItself) return 'is partly inside out: its sides cross';
  if (Math.abs(volume) <= (SLACK * area) / 2) return 'is flat';
  return volume < 0 ? 'is inside out' : undefined;
}

/** Whether the box between two points reaches into the box round a cube. */
function reachesBox({ boxes }: Hulls, cube: number, one: ReadonlyVec3, other: ReadonlyVec3): boolean {
  for (let axis = 0, at = BOX_FLOATS * cube; axis < 3; axis++, at++) {
    if (Math.max(one[axis], other[axis]) < boxes[at] + SLACK) return false;
    if (Math.min(one[axis], other[axis]) > boxes[at + 3] - SLACK) return false;
  }
  return true;
}

function isDeepIn(hulls: Hulls, cube: number, spot: ReadonlyVec3): boolean {
  return hulls.holds(cube, spot) && hulls.measure(cube, spot).gap > SLACK;
}

/** A cube's sides cut the edge into pieces, each wholly in it or out of it. This tries the middle of each. */
function edgeEnters(hulls: Hulls, cube: number): boolean {
  if (!reachesBox(hulls, cube, from, to)) return false;
  const step = SLACK / vec3.length(move);
  for (let start = step; start < 1; start += step) {
    const end = Math.min(1, start + hulls.crossing(cube, vec3.scaleAndAdd(point, from, move, start), move));
    if (isDeepIn(hulls, cube, vec3.scaleAndAdd(point, from, move, (start + end) / 2))) return true;
    start = end;
  }
  return false;
}

/** The lowest-numbered earlier cube that shares some room with a cube, leaving out those with flaws. */
export function overlapOf(
  hulls: Hulls,
  cube: number,
  isSound: (cube: number) => boolean,
): number | undefined {
  const least = load(vector(), hulls.boxes, BOX_FLOATS * cube);
  const most = load(vector(), hulls.boxes, BOX_FLOATS * cube + 3);
  const reach = vec3.distance(least, most) / 2;
  const near = hulls.found.subarray(0, hulls.gather(vec3.lerp(point, least, most, 1 / 2), reach));
  const suspects = near.filter(
    (other) => other < cube && isSound(other) && reachesBox(hulls, other, least, most),
  );
  if (suspects.length === 0) return undefined;
  // No edge of a cube enters its own copy, so a point inside it is tried too.
  const inside = spotsOffSides(hulls, cube).next().value;
  return suspects
    .sort()
    .find(
      (other) =>
        (inside && isDeepIn(hulls, other, inside)) ||
        someEdge(hulls, cube, () => edgeEnters(hulls, other)) ||
        someEdge(hulls, other, () => edgeEnters(hulls, cube)),
    );
}
