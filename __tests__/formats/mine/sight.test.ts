import { cubeOf, NONE } from '../../../src/formats/mine/mine';
import { SIDES } from '../../../src/formats/mine/schema';
import { createSight } from '../../../src/formats/mine/sight';
import { meshOf } from '../../../src/formats/mine/triangles';
import { between, chance, pick, randomDirection, seededRandom } from '../../../src/math/random';
import { lookAlong, rotation } from '../../../src/math/rotation';
import { vec3, vector } from '../../../src/math/vector';
import { indexMesh, meshSpace } from '../../../src/space/mesh-space';
import { createHit } from '../../../src/space/space';
import { blocks } from '../../sim/tiny-worlds';
import { bruteContains, bruteRay, minus, plus, trianglesOf, unit } from '../../space/brute-force';
import { blockMine, corridor, deformedMine, digBlocks, hullOf, pointNear, spaceOf } from './tiny-mines';

const viewOf = (position, direction, extras = {}) => ({
  position,
  facing: lookAlong(rotation(), direction),
  tanHalfWidth: 1,
  tanHalfHeight: 0.6,
  reach: 1000,
  ...extras,
});
const NORTH = [0, 0, 1];
const seenIn = (mine, view, isOpaque = () => true) => createSight(mine)(view, isOpaque).join('');

test('what is behind the eye, out of reach or round two corners is hidden', () => {
  expect(seenIn(blockMine(corridor(5)), viewOf([0, 0, 20], NORTH))).toBe('00111');
  expect(seenIn(blockMine(corridor(5)), viewOf([0, 0, 0], NORTH, { reach: 20 }))).toBe('11100');
  const bend = blockMine([...corridor(3), [1, 0, 2], [2, 0, 2], [2, 0, 3]]);
  expect(seenIn(bend, viewOf([0, 0, 0], NORTH))).toBe('111100');
});

test('a wall hides what is behind it only while it is opaque', () => {
  const mine = blockMine(corridor(4), { walls: [{ cube: 2, side: 'south', kind: 'door' }] });
  expect(seenIn(mine, viewOf([0, 0, 0], NORTH))).toBe('1100');
  expect(seenIn(mine, viewOf([0, 0, 0], NORTH), () => false)).toBe('1111');
});

test('an eye in the rock may see anything', () => {
  expect(seenIn(blockMine(corridor(3)), viewOf([50, 0, 0], NORTH))).toBe('111');
});

test('in a cavern, each opening is looked at only a few times', () => {
  const random = seededRandom(1);
  const cavern = blocks([0, 0, 0], [6, 6, 6]);
  const walls = cavern.flatMap((_, cube) =>
    ['east', 'ceiling', 'north'].map((side) => ({ cube, side, kind: 'glass' })),
  );
  const mine = deformedMine(random, cavern, 4, { walls });
  const sight = createSight(mine);
  for (let trial = 0; trial < 20; trial++) {
    let looks = 0;
    sight(viewOf(pointNear(random, mine), randomDirection(vector(), random)), () => looks++ < 0);
    expect(looks).toBeLessThan(3 * mine.joins.length);
  }
});

/** The cubes that a ray enters before something stops it, from every triangle of the mine. */
function cubesAlong(mine, sides, from, direction, reach, isOpaque) {
  const crossings = sides.map((triangles) =>
    triangles.map((triangle) => bruteRay([triangle], from, direction)),
  );
  const stops = (side) =>
    mine.joins[side] === NONE || (mine.wallIn[side] !== NONE && isOpaque(mine.wallIn[side]));
  const end = Math.min(reach, ...crossings.filter((_, side) => stops(side)).flat());
  return [...sides.keys()].filter((side) => Math.min(...crossings[side]) < end - 1e-9).map(cubeOf);
}

test.each([1, 2, 3, 4])('no cube that a ray reaches is hidden, and most others are (mine %i)', (seed) => {
  const random = seededRandom(seed);
  const dug = digBlocks(random, 36, pick(random, [4, 6]));
  const walls = dug.map((_, cube) => ({ cube, side: pick(random, SIDES), kind: 'door' }));
  const mine = deformedMine(random, dug, 4, { walls });
  const isOpaque = (wall) => wall % 4 === 0;
  const sides = [...mine.joins.keys()].map((side) => trianglesOf(meshOf(mine, [side])));
  const openings = sides.filter((_, side) => mine.joins[side] !== NONE).flat();
  const hulls = mine.cubes.map((_, cube) => hullOf(mine, cube));
  const sight = createSight(mine);
  let [unreached, hidden] = [0, 0];

  function byOpening() {
    const [a, b, c] = pick(random, openings).corners;
    const edge = plus(a, minus(b, a), between(random, 0.01, 0.99));
    const on = plus(edge, minus(c, edge), between(random, 0.01, 0.99));
    return plus(on, randomDirection(vector(), random), pick(random, [1e-12, 1e-5, 2e-3, 0.05]));
  }

  for (let trial = 0; trial < 16; trial++) {
    const eye = chance(random, 0.5) ? pointNear(random, mine) : byOpening();
    const home = hulls.findIndex((hull) => bruteContains(hull, eye));
    if (home < 0) continue;
    const facing = lookAlong(
      rotation(),
      randomDirection(vector(), random),
      randomDirection(vector(), random),
    );
    const view = viewOf(eye, NORTH, { facing, reach: pick(random, [15, 1000]) });
    const seen = sight(view, isOpaque);
    const reached = new Set([home]);
    for (let ray = 0; ray < 25; ray++) {
      const across = () => pick(random, [-1, 1, between(random, -1, 1), between(random, -1, 1)]);
      const local = [view.tanHalfWidth * across(), view.tanHalfHeight * across(), 1];
      const direction = unit(vec3.transformQuat(vector(), local, facing));
      for (const cube of cubesAlong(mine, sides, eye, direction, view.reach, isOpaque)) reached.add(cube);
    }
    expect([...reached].filter((cube) => !seen[cube])).toEqual([]);
    unreached += seen.length - reached.size;
    hidden += seen.filter((flag) => !flag).length;
  }
  expect(hidden / unreached).toBeGreaterThan(0.85);
});

test.each([1, 2, 3])(
  'among pillars, where a cube is seen by several ways, none is hidden (mine %i)',
  (seed) => {
    const random = seededRandom(seed);
    const mine = deformedMine(
      random,
      blocks([0, 0, 0], [6, 1, 6]).filter(() => chance(random, 0.8)),
    );
    const [sight, rock, hit, direction] = [createSight(mine), spaceOf(mine), createHit(), vector()];
    let strays = 0;
    for (let trial = 0; trial < 100; trial++) {
      const view = viewOf(pointNear(random, mine), randomDirection(vector(), random));
      const seen = sight(view, () => true);
      const hiddenSides = [...mine.joins.keys()].filter(
        (side) => mine.joins[side] !== NONE && !seen[cubeOf(side)],
      );
      const hidden = meshSpace(indexMesh(meshOf(mine, hiddenSides)));
      for (let ray = 0; ray < 500; ray++) {
        vec3.set(
          direction,
          view.tanHalfWidth * between(random, -1, 1),
          view.tanHalfHeight * between(random, -1, 1),
          1,
        );
        vec3.normalize(direction, vec3.transformQuat(direction, direction, view.facing));
        if (rock.ray(view.position, direction, Infinity, hit))
          strays += +hidden.ray(view.position, direction, hit.distance, hit);
      }
    }
    expect(strays).toBe(0);
  },
);
