import { generateShip } from '../../../src/games/penguins/ship/generate';
import { isInsideShip, levelOf } from '../../../src/games/penguins/ship/level';
import { ITEMS, spotIn, turned } from '../../../src/games/penguins/ship/plan';
import { shipTriangles } from '../../../src/games/penguins/ship/triangles';
import { UPGRADES } from '../../../src/games/penguins/upgrades';
import { vec3, vector } from '../../../src/math/vector';
import { createHit } from '../../../src/space/space';
import { always, anyDirection, within } from '../../sim/tiny-worlds';
import { faultsOf } from './surveyor';

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);
const survey = (plan) => faultsOf(plan, shipTriangles(plan));

test('every ship sprawls, has its five special rooms far apart, and can be walked round its furniture', () => {
  expect(SEEDS.flatMap((seed) => survey(generateShip(seed)))).toEqual([]);
});

test('the survey notices furniture that bars a doorway, and a doorway that leads nowhere', () => {
  const barred = generateShip(1);
  const side = barred.rooms[0].doors.findIndex((beyond) => beyond >= 0);
  barred.rooms[0].furniture.push({ kind: 'server', at: turned([0, 11], side), turns: side, size: [4, 4, 1] });
  expect(survey(barred)).toContain('a room out of reach');

  const holed = generateShip(1);
  holed.rooms[0].doors[(side + 2) % 4] = 0;
  expect(survey(holed)).toContain('a hole in the walls');
});

test('a seed always gives the same ship, and each seed another', () => {
  expect(generateShip(7)).toEqual(generateShip(7));
  expect(new Set(SEEDS.map((seed) => String(generateShip(seed).rooms.map(({ grid }) => grid)))).size).toBe(
    SEEDS.length,
  );
});

test('the lanes of the rooms that must be crossed hold enough to craft everything', () => {
  for (const seed of SEEDS) {
    const onTheWay = generateShip(seed).rooms.filter(({ role }) => role !== 'store');
    const isByALane = ({ at }) => at.some((part) => Math.abs(part - 24 * Math.round(part / 24)) < 2);
    const found = onTheWay.flatMap(({ items }) => items.filter(isByALane).map(({ kind }) => kind));
    for (const item of ITEMS) {
      const needed = UPGRADES.reduce((sum, { cost }) => sum + (cost[item] ?? 0), 0);
      expect(found.filter((kind) => kind === item).length).toBeGreaterThanOrEqual(needed);
    }
  }
});

test('the first two rooms hold the makings of the second barrel', () => {
  for (const seed of SEEDS) {
    const kinds = generateShip(seed)
      .rooms.slice(0, 2)
      .flatMap(({ items }) => items.map(({ kind }) => kind));
    expect(kinds.sort()).toEqual(['scrap', 'scrap', 'scrap', 'wire']);
  }
});

test('from inside any room, every way ends at the front of a triangle', () => {
  const plan = generateShip(3);
  const { space } = levelOf(plan);
  const { positions } = shipTriangles(plan);
  const hit = createHit();
  always(
    [within(0, plan.rooms.length - 1), anyDirection],
    (room, direction) => {
      const [x, z] = spotIn(plan.rooms[Math.round(room)]);
      expect(space.ray([x, 3, z], direction, 999, hit)).toBe(true);
      const [a, b, c] = [0, 3, 6].map((corner) => positions.subarray(9 * hit.triangle + corner));
      const normal = vec3.cross(vector(), vec3.subtract(vector(), b, a), vec3.subtract(vector(), c, a));
      expect(vec3.dot(normal, direction)).toBeLessThan(0);
    },
    500,
  );
});

test('containment tells open air from walls, furniture and space', () => {
  const plan = generateShip(3);
  const contains = (point) => isInsideShip(point, { level: { plan } });
  const doorway = turned(
    [0, 12],
    plan.rooms[0].doors.findIndex((beyond) => beyond >= 0),
  );
  expect([1, 4.9, 5.1].map((y) => contains([doorway[0], y, doorway[1]]))).toEqual([true, true, false]);
  expect(
    [
      [0, 1, 0],
      [0, -0.1, 0],
      [0, 9.1, 0],
      [11.5, 1, 11.5],
    ].map(contains),
  ).toEqual([true, false, false, false]);
  for (const { at } of plan.rooms.flatMap(({ furniture }) => furniture))
    expect(contains([at[0], 1, at[1]])).toBe(false);
});
