import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parseTerrain } from '../../../src/formats/terrain/schema';
import { heightOn } from '../../../src/space/height-field';

const pond = {
  version: 1,
  name: 'Pond',
  tileSize: 2,
  waterLevel: 0,
  hunter: [0, -3],
  trees: [['oak', 3, 3, 10]],
  heights: ['1 2 3 4', '5 -1 -1.5 1', ' 1  -1 -1 1 ', '1 1 1 1'],
  cover: ['....', '.#|.', '....', '....'],
};

test('rows run along +X and follow one another along +Z, centred on the origin', () => {
  const terrain = parseTerrain(pond);
  expect(heightOn(terrain, 3, -3)).toBe(4);
  expect(heightOn(terrain, -3, -1)).toBe(5);
  expect(heightOn(terrain, 1, -1)).toBe(-1.5);
  expect(terrain.cover.indexOf('|')).toBe(terrain.heights.indexOf(-1.5));
});

test.each([
  [{ version: 2 }, /version: /],
  [{ colour: 'red' }, /colour: /],
  [{ heights: pond.heights.with(2, '1 1 x 1') }, /heights\.2: .*column 2, not "x"/],
  [{ heights: pond.heights.with(0, '1 1001 1 1') }, /heights\.0: .*column 1/],
  [{ heights: pond.heights.with(1, '1 1 1') }, /heights\.1: Expected 4 corners, not 3/],
  [{ heights: [...pond.heights, '1 1 1 1'] }, /heights: .*multiple of 3, not 5/],
  [{ cover: pond.cover.slice(1) }, /cover: Expected 4 rows, not 3/],
  [{ cover: pond.cover.with(3, '.?..') }, /cover\.3: .*column 1/],
  [{ hunter: [0, 4] }, /hunter: .*±3/],
  [{ trees: [['palm', 0, 0, 5]] }, /trees\.0\.0: /],
  [{ trees: [['oak', -4, 0, 5]] }, /trees\.0: .*±3/],
])('a mistake is refused with its place: %j', (change, message) => {
  expect(() => parseTerrain({ ...pond, ...change })).toThrow(message);
});

describe.each(['marsh', 'loch', 'delta'])('the %s', (name) => {
  const text = readFileSync(`assets/mallard/${name}.terrain.json`, 'utf8');
  const terrain = parseTerrain(JSON.parse(text));

  test('is a small download', () => {
    expect(gzipSync(text).length).toBeLessThan(26_000);
  });

  test('has the hunter and the trees on dry land', () => {
    const places = [terrain.hunter, ...terrain.trees.map(([, x, z]) => [x, z])];
    expect(places.filter(([x, z]) => heightOn(terrain, x, z) <= terrain.waterLevel)).toEqual([]);
  });

  test('is mostly water in the middle', () => {
    const steps = [-30, -20, -10, 0, 10, 20, 30];
    const wet = steps.flatMap((x) => steps.filter((z) => heightOn(terrain, x, z) < terrain.waterLevel));
    expect(wet.length).toBeGreaterThan(0.7 * steps.length * steps.length);
  });
});
