import fc from 'fast-check';
import source from '../../../assets/models/mallard/duck.model.json';
import { assemble } from '../../../src/formats/model/assemble';
import { createFigure } from '../../../src/formats/model/figure';
import { checkModel } from '../../../src/formats/model/schema';
import { DUCK_REACH, rayHitsDuck } from '../../../src/games/mallard/duck-shape';
import { rotation, turn, UNTURNED } from '../../../src/math/rotation';
import { directionTo, FORWARD, ORIGIN, vec3, vector } from '../../../src/math/vector';

const model = checkModel(source, 'duck');
const figure = createFigure(model, 'duck');
const [WINGS_UP, WINGS_DOWN, UPSTROKE, DOWNSTROKE] = [0.25, 0.75, 0, 0.5];

function cornersAt(phase) {
  figure.pose(phase);
  return Array.from({ length: figure.corners.length / 3 }, (_, at) =>
    vector(...figure.corners.subarray(3 * at, 3 * at + 3)),
  );
}

/** Meets each triangle's plane, and then asks whether that point is inside all three edges. */
function bruteForce(from, direction, corners) {
  const minus = (a, b) => vec3.subtract(vector(), a, b);
  const cross = (a, b) => vec3.cross(vector(), a, b);
  let nearest = Infinity;
  for (let first = 0; first < corners.length; first += 3) {
    const own = corners.slice(first, first + 3);
    const normal = cross(minus(own[1], own[0]), minus(own[2], own[0]));
    const range = vec3.dot(minus(own[0], from), normal) / vec3.dot(direction, normal);
    if (!(range >= 0 && range < nearest)) continue;
    const point = vec3.scaleAndAdd(vector(), from, direction, range);
    const isInside = (corner, at) =>
      vec3.dot(cross(minus(own[(at + 1) % 3], corner), minus(point, corner)), normal) >= 0;
    if (own.every(isInside)) nearest = range;
  }
  return nearest;
}

test('a ray meets a duck where brute force over its posed triangles says', () => {
  const number = (most) =>
    fc.noBias(fc.integer({ min: -1e6, max: 1e6 })).map((whole) => (most * whole) / 1e6);
  const point = (most) => fc.tuple(number(most), number(most), number(most));
  const outcomes = new Set();
  fc.assert(
    fc.property(
      point(50),
      point(3),
      point(3),
      point(0.6),
      number(1),
      (position, angles, start, aim, phase) => {
        const facing = turn(rotation(), UNTURNED, ...angles);
        const inWorld = (local) => vec3.add(vector(), position, vec3.transformQuat(vector(), local, facing));
        const from = inWorld(start);
        const direction = directionTo(vector(), from, inWorld(aim));
        const expected = bruteForce(from, direction, cornersAt(Math.abs(phase)).map(inWorld));
        outcomes.add(expected === Infinity);
        expect(rayHitsDuck(from, direction, position, facing, Math.abs(phase))).toBeCloseTo(expected, 6);
      },
    ),
    { seed: 1, numRuns: 80 },
  );
  expect(outcomes.size).toBe(2);
});

test.each([1, -1])('a ray down through the wing tip on side %i misses once the wing has folded', (side) => {
  const rangeAt = (phase) => rayHitsDuck([1.1 * side, 5, -0.05], [0, -1, 0], ORIGIN, UNTURNED, phase);
  expect(rangeAt(DOWNSTROKE)).toBeLessThan(6);
  for (const phase of [WINGS_UP, WINGS_DOWN, UPSTROKE]) expect(rangeAt(phase)).toBe(Infinity);
});

test('a duck behind the muzzle is safe', () => {
  expect(rayHitsDuck([0, 0, -1], FORWARD, ORIGIN, UNTURNED, 0)).toBeLessThan(1);
  expect(rayHitsDuck([0, 0, 1], FORWARD, ORIGIN, UNTURNED, 0)).toBe(Infinity);
});

test('every pose fits within the reach, and the widest nearly fills it', () => {
  const reaches = Array.from({ length: 100 }, (_, step) =>
    Math.max(...cornersAt(step / 100).map(vec3.length)),
  );
  expect(Math.max(...reaches)).toBeLessThan(DUCK_REACH);
  expect(Math.max(...reaches)).toBeGreaterThan(0.9 * DUCK_REACH);
});

test.each([
  [0, 900],
  [1, 100],
  [2, 14],
])('level %i has at most %i triangles', (level, most) => {
  const surfaces = assemble(model, 'duck', level);
  expect(surfaces.flatMap(({ surface }) => surface.triangles).length).toBeLessThanOrEqual(most);
});
