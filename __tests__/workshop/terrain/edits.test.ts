import fc from 'fast-check';
import { stretched } from '../../../src/formats/terrain/arena';
import { findProblems } from '../../../src/formats/terrain/problems';
import { readTerrain } from '../../../src/formats/terrain/read';
import { COVER, MOST_FLOCKS, TREE_KINDS } from '../../../src/formats/terrain/schema';
import { writeTerrain } from '../../../src/formats/terrain/write';
import { heightOn } from '../../../src/space/height-field';
import { flatten, paint, raise, smooth } from '../../../src/workshop/terrain/brushes';
import { groundUnder } from '../../../src/workshop/terrain/ground-ray';
import { flatTerrain, noisyTerrain, picturedTerrain } from '../../../src/workshop/terrain/starters';
import {
  addFlock,
  addTree,
  fellTrees,
  HUNTER,
  move,
  remove,
  thingsOn,
} from '../../../src/workshop/terrain/things';
import { testEditorLaws } from '../editor-laws';

const number = (min, max) => fc.double({ min, max, noNaN: true });
// Some of these lie off the terrain.
const place = fc.tuple(number(-70, 70), number(-70, 70));
const dab = fc.record({ x: number(-70, 70), z: number(-70, 70), radius: number(3, 120) });
const edit = (apply, ...given) => fc.tuple(...given).map((values) => (terrain) => apply(terrain, ...values));
const nthThing = (terrain, n) => thingsOn(terrain)[n % thingsOn(terrain).length];

testEditorLaws({
  documents: fc.oneof(
    fc.nat().map((seed) => noisyTerrain(seed, 24)),
    fc.constant(flatTerrain(3)),
  ),
  edits: fc.oneof(
    edit(raise, dab, fc.oneof(number(-3, 3), number(-3000, 3000))),
    edit(flatten, dab, number(-20, 20), number(0, 2)),
    edit(smooth, dab, number(0, 2)),
    edit(paint, dab, fc.constantFrom(...Object.keys(COVER))),
    edit(addTree, place, fc.constantFrom(...TREE_KINDS), number(1, 60)),
    edit(addFlock, place, number(1, 10)),
    edit(stretched, number(1, 50)),
    edit((terrain, n, to) => move(terrain, nthThing(terrain, n), to), fc.nat(), place),
    edit(
      (terrain, n) => (nthThing(terrain, n) === HUNTER ? terrain : remove(terrain, nthThing(terrain, n))),
      fc.nat(),
    ),
    edit((terrain, edge) => fellTrees(terrain, (x) => x > edge), number(-70, 70)),
    edit(
      (terrain, name) => ({ ...terrain, name }),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 30 }),
    ),
  ),
  read: readTerrain,
  write: writeTerrain,
  numRuns: 80,
});

const meadow = flatTerrain(24);
const middle = { x: 0, z: 0, radius: 20 };
const profile = (terrain) => [0, 10, 20, 30].map((x) => heightOn(terrain, x, 0));

test('a brush works in full at its middle, by half half way out, and not at all from its rim on', () => {
  expect(profile(raise(meadow, middle, 8))).toEqual([10, 6, 2, 2]);
  expect(profile(raise(meadow, middle, -8))).toEqual([-6, -2, 2, 2]);
  expect(profile(flatten(meadow, middle, 4, 1))).toEqual([4, 3, 2, 2]);
});

test('smoothing spreads a spike, and leaves level ground as it is', () => {
  const smoothed = smooth(raise(meadow, { ...middle, radius: 3 }, 10), middle, 1);
  expect(heightOn(smoothed, 0, 0)).toBe(4);
  expect(heightOn(smoothed, 5, 0)).toBeGreaterThan(3);
  expect(smooth(meadow, { x: 60, z: 60, radius: 50 }, 1)).toBe(meadow);
});

test('paint covers just the corners inside the ring', () => {
  const { cover } = paint(meadow, { x: 10, z: -60, radius: 6 }, 'reeds');
  expect([...cover.matchAll(/\|/g)].map(({ index }) => index)).toEqual([13, 14, 15, 25 + 14]);
});

test('the hunter cannot be deleted, and flocks have a limit', () => {
  expect(() => remove(meadow, HUNTER)).toThrow('needs its hunter');
  const full = { ...meadow, flocks: Array(MOST_FLOCKS).fill([0, 0, 1]) };
  expect(() => addFlock(full, [0, 0], 1)).toThrow(`${MOST_FLOCKS} flocks at most`);
});

test('the mouse finds the near face of a hill, the water over a pit, and nothing in the sky', () => {
  const level = { from: [-100, 6, 0], direction: [1, 0, 0] };
  expect(groundUnder(raise(meadow, middle, 8), level)[0]).toBeCloseTo(-10, 1);
  const slant = { from: [-10, 10, 0], direction: [Math.SQRT1_2, -Math.SQRT1_2, 0] };
  expect(groundUnder(raise(meadow, { ...middle, radius: 50 }, -30), slant)[0]).toBeCloseTo(0, 1);
  expect(groundUnder(meadow, level)).toBeUndefined();
});

test.each([1, 2, 3, 4, 5])('noise gives a lake, trees and no problems: seed %i', (seed) => {
  const terrain = noisyTerrain(seed);
  expect(heightOn(terrain, 0, 0)).toBeLessThan(terrain.waterLevel);
  expect(terrain.trees.length).toBeGreaterThan(50);
  expect(findProblems(terrain)).toEqual([]);
});

test('a picture lies as the hunter sees it: its top left is far off to the left, and white is high', () => {
  const pixels = new Uint8Array(4 * 16).fill(255, 0, 4);
  const terrain = picturedTerrain(pixels);
  expect([heightOn(terrain, 7.5, 7.5), heightOn(terrain, -7.5, 7.5)]).toEqual([50, -10]);
});
