import { createCubeFinder } from '../../../src/formats/mine/cube-finder';
import { centreOfSide } from '../../../src/formats/mine/triangles';
import { pick, pointInBall, seededRandom } from '../../../src/math/random';
import { vector } from '../../../src/math/vector';
import { bruteClearance, bruteContains, plus } from '../../space/brute-force';
import { blockMine, corridor, deformedMine, digBlocks, hullOf, pointNear } from './tiny-mines';

test.each([1, 2, 3])('a point is in the cube that wraps round it, or else the nearest (mine %i)', (seed) => {
  const random = seededRandom(seed);
  const mine = deformedMine(random, digBlocks(random, 20, 4));
  const hulls = mine.cubes.map((_, cube) => hullOf(mine, cube));
  const cubeAt = createCubeFinder(mine);
  let outside = 0;
  for (let trial = 0; trial < 150; trial++) {
    const point = plus(
      pointNear(random, mine),
      pointInBall(vector(), random),
      pick(random, [0, 0, 10, 1000]),
    );
    const holder = hulls.findIndex((hull) => bruteContains(hull, point));
    if (holder >= 0) expect(cubeAt(point)).toBe(holder);
    else {
      const gaps = hulls.map((hull) => bruteClearance(hull, point));
      expect(gaps[cubeAt(point)]).toBeCloseTo(Math.min(...gaps), 6);
      outside++;
    }
  }
  expect(outside).toBeGreaterThan(20);
  expect(outside).toBeLessThan(100);
});

test('a point in line with edges and diagonals, or on an opening, still finds its cube', () => {
  const cubeAt = createCubeFinder(blockMine(corridor(3)));
  for (const point of [
    [0, 0, 10],
    [2, 2, 12],
    [-2, 0, 12],
    [5, 5, 10],
    [0, -5, 10],
  ])
    expect(cubeAt(point)).toBe(1);
  expect([1, 2]).toContain(cubeAt([0, 0, 15]));
  expect(cubeAt([Number.NaN, 0, 0])).toBe(0);
});

test('the centre of a side is the mean of its corners', () => {
  expect([...centreOfSide(vector(), blockMine(corridor(2)), 11)]).toEqual([0, 0, 15]);
});
