import fc from 'fast-check';
import { windingTube } from '../../bench/tube';
import { between, pick, pointInBall, randomDirection, seededRandom } from '../../src/math/random';
import { vector } from '../../src/math/vector';
import { createContainment } from '../../src/space/containment';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { createHit } from '../../src/space/space';
import {
  bruteClearance,
  bruteContains,
  bruteRay,
  bruteSweep,
  cross,
  dot,
  gapTo,
  length,
  minus,
  plus,
  times,
  trianglesOf,
  unit,
} from './brute-force';

/** How far an answer may be from the truth, in units. */
const TOLERANCE = 2e-6;

const AXES = [
  [1, 0, 0],
  [0, -1, 0],
  [0, 0, 1],
  [-0, 0, -1],
];
const inBall = (random, radius) => times(pointInBall(vector(), random), radius);
const anyWay = (random) => [...randomDirection(vector(), random)];
const someWay = (random) => pick(random, [anyWay(random), anyWay(random), pick(random, AXES)]);

export function meshOf(triangles) {
  const positions = Float32Array.from(triangles.flat(2));
  return { positions, indices: Uint32Array.from({ length: positions.length / 3 }, (_, vertex) => vertex) };
}

function levelOf(mesh, somePoint) {
  return { mesh, space: meshSpace(indexMesh(mesh)), triangles: trianglesOf(mesh), somePoint };
}

/** Triangles of all sizes, among them slivers, lines, points and copies. */
function soup(random) {
  const triangles = Array.from({ length: between(random, 1, 60) }, () => {
    const a = inBall(random, 8);
    const size = pick(random, [0.1, 3, 3, 20]);
    const [b, c] = [plus(a, inBall(random, size)), plus(a, inBall(random, size))];
    const sliver = [a, b, times(plus(a, b), 0.5)];
    return pick(random, [[a, b, c], [a, b, c], [a, b, c], sliver, [a, b, b], [a, a, a]]);
  });
  const copies = Array(pick(random, [0, 9])).fill(triangles[0]);
  return levelOf(meshOf([...triangles, ...copies]), () => inBall(random, 10));
}

/** Checks a sweep against brute force, and returns its hit if it has one. */
function checkSweep({ space, triangles }, from, move, radius) {
  const hit = createHit();
  const distance = space.sweep(from, move, radius, hit) ? hit.distance : Infinity;
  expect(distance).toBeLessThanOrEqual(bruteSweep(triangles, from, move, radius - TOLERANCE));
  expect(distance).toBeGreaterThanOrEqual(bruteSweep(triangles, from, move, radius + TOLERANCE) - TOLERANCE);
  if (distance === Infinity) return undefined;
  const gap = gapTo(triangles[hit.triangle], plus(from, unit(move), distance));
  expect(length(gap)).toBeLessThan(radius + 1e-3);
  expect(length(hit.normal)).toBeCloseTo(1, 9);
  expect(dot(hit.normal, unit(gap))).toBeCloseTo(1, 3);
  expect(dot(hit.normal, move)).toBeLessThan(0);
  return hit;
}

/** States the rules of triangle queries, on as many cases and as large a tube as the caller can wait for. */
export function testMeshRules({ seed, soups, tubeRuns, seamRuns, rings, sides }) {
  const { mesh, centres } = windingTube(rings, sides);
  const tube = levelOf(mesh, (random) => plus(pick(random, centres.slice(12, -12)), inBall(random, 4)));
  const contains = createContainment(mesh);
  const forAll = (numRuns, check) => () =>
    fc.assert(
      fc.property(fc.noBias(fc.integer()), (caseSeed) => check(seededRandom(caseSeed))),
      { seed, numRuns, endOnFailure: true },
    );
  const someRadius = (random) => pick(random, [0.01, 0.5, between(random, 0.1, 3)]);

  describe.each([
    ['among loose triangles', soups, soup],
    ['in a winding tube', tubeRuns, () => tube],
  ])('%s', (_name, runs, makeLevel) => {
    const inLevels = (check) =>
      forAll(runs, (random) => {
        const level = makeLevel(random);
        check(level, level.somePoint(random), random);
      });

    test(
      'clearance is the distance to the nearest triangle, up to the limit',
      inLevels(({ space, triangles }, point, random) => {
        const limit = pick(random, [1, 3, Infinity]);
        expect(space.clearance(point, limit)).toBeCloseTo(
          Math.min(limit, bruteClearance(triangles, point)),
          6,
        );
      }),
    );

    test(
      'a ray stops at the first triangle within its reach',
      inLevels(({ space, triangles }, from, random) => {
        const [direction, reach, hit] = [someWay(random), pick(random, [5, Infinity]), createHit()];
        const first = bruteRay(triangles, from, direction);
        expect(space.ray(from, direction, reach, hit)).toBe(first < reach);
        if (first >= reach) return;
        expect(hit.distance).toBeCloseTo(first, 6);
        expect(bruteRay([triangles[hit.triangle]], from, direction)).toBeCloseTo(first, 6);
        const { normal } = triangles[hit.triangle];
        expect(dot(hit.normal, unit(normal))).toBeCloseTo(-Math.sign(dot(normal, direction)), 6);
      }),
    );

    test(
      'a sphere stops at its first touch, at any speed',
      inLevels((level, from, random) => {
        checkSweep(
          level,
          from,
          times(someWay(random), pick(random, [0.25, 10, 10, 1e6])),
          someRadius(random),
        );
      }),
    );

    test(
      'a sphere from far away finds the corner that it is aimed at',
      inLevels((level, _from, random) => {
        const [corner, direction] = [pick(random, level.triangles).corners[0], someWay(random)];
        const from = plus(corner, direction, -1e5);
        expect(checkSweep(level, from, times(direction, 2e5), someRadius(random))).toBeDefined();
      }),
    );

    test(
      'a sphere that starts in contact can slide or leave, but not go in',
      inLevels((level, start, random) => {
        const radius = someRadius(random);
        const move = times(minus(pick(random, level.triangles).corners[0], start), 2);
        const hit = createHit();
        expect(level.space.sweep(start, move, radius, hit)).toBe(true);
        const from = plus(start, unit(move), hit.distance);
        expect(checkSweep(level, from, move, radius).distance).toBe(0);
        for (const onward of [hit.normal, cross(hit.normal, anyWay(random)), anyWay(random)]) {
          checkSweep(level, from, onward, radius);
        }
      }),
    );
  });

  describe('in a closed tube', () => {
    test(
      'no ray or tiny sphere gets out through an edge or a vertex',
      forAll(seamRuns, (random) => {
        const [a, b] = pick(random, tube.triangles).corners;
        const target = plus(a, minus(b, a), pick(random, [0, 0.5, between(random, 0, 1)]));
        const centre = centres.reduce((best, other) =>
          length(minus(other, a)) < length(minus(best, a)) ? other : best,
        );
        const ring = Math.max(3, Math.min(centres.indexOf(centre), rings - 4));
        const from = plus(centres[ring], inBall(random, 1));
        const move = minus(target, from);
        expect(tube.space.ray(from, unit(move), length(move) + TOLERANCE, createHit())).toBe(true);
        expect(tube.space.sweep(from, times(move, 1.001), 0, createHit())).toBe(true);
      }),
    );

    test(
      'a sphere that keeps sliding along the walls never sinks into them',
      forAll(tubeRuns, (random) => {
        const hit = createHit();
        let [place, move] = [tube.somePoint(random), [0, 0, 0]];
        for (let step = 0; step < 100; step++) {
          move = plus(move, anyWay(random));
          const blocked = tube.space.sweep(place, move, 0.5, hit);
          place = plus(place, unit(move), blocked ? hit.distance : length(move));
          if (blocked) move = plus(move, hit.normal, -dot(move, hit.normal));
        }
        expect(bruteClearance(tube.triangles, place)).toBeGreaterThan(0.5 - TOLERANCE);
        expect(contains(place)).toBe(true);
      }),
    );

    test(
      'a point is inside when the walls wrap round it, even in line with an edge or a vertex',
      forAll(tubeRuns, (random) => {
        const [a, b] = pick(random, tube.triangles).corners;
        const onWall = plus(a, minus(b, a), pick(random, [0, 0.5]));
        const offsets = [inBall(random, 8), ...AXES.map((axis) => times(axis, between(random, -12, 12)))];
        for (const point of offsets.map((offset) => plus(onWall, offset))) {
          expect(contains(point)).toBe(bruteContains(tube.triangles, point));
        }
      }),
    );
  });
}
