import { readdirSync, readFileSync } from 'node:fs';
import { identify } from '../../../src/formats/identify';
import { findProblems } from '../../../src/formats/terrain/problems';
import { describeTerrain, readTerrain } from '../../../src/formats/terrain/read';
import { writeTerrain } from '../../../src/formats/terrain/write';
import { raise } from '../../../src/workshop/terrain/brushes';
import { flatTerrain } from '../../../src/workshop/terrain/starters';

const meadow = flatTerrain(72);
const read = (text) => readTerrain(Buffer.from(text), 'a.json');
const shipped = readdirSync('assets/mallard').filter((name) => name.endsWith('.terrain.json'));

test.each(shipped)('%s is known as a terrain, has no problems, and saves back byte for byte', (name) => {
  const bytes = readFileSync(`assets/mallard/${name}`);
  const terrain = readTerrain(bytes, name);
  expect(identify(bytes)).toBe('terrain');
  expect(describeTerrain(terrain)).toMatchObject({ tiles: 144, width: 720, problems: [] });
  expect(writeTerrain(terrain)).toBe(bytes.toString());
});

test('a file keeps its $schema, and heights finer than the editor makes', () => {
  const text = writeTerrain({ ...meadow, $schema: 'terrain.schema.json' }).replace(
    '"2 2 ',
    '"1.2345 0.0000001 ',
  );
  expect(text).toContain('"$schema": "terrain.schema.json"');
  expect(writeTerrain(read(text))).toBe(text);
});

test.each([
  ['"tileSize": 5,', '"tileSize": 5', /^a\.json: line 5, column 3: .*expected a comma/],
  ['"tileSize": 5,', '', /^a\.json: tileSize: This field is missing/],
  ['"tileSize"', '"sky": 1, "tileSize"', /^a\.json: sky: There is no such field/],
  ['"trees"', '"flocks": [[0, 200, 1]], "trees"', /^a\.json: flocks\.0: .*±180/],
])('changing %s to %s is refused with the place and the cause', (from, to, message) => {
  expect(() => read(writeTerrain(meadow).replace(from, to))).toThrow(message);
});

test.each([
  [{ waterLevel: 3 }, /hunter starts in the water/],
  [{ hunter: [100, 100] }, /hunter's start is more than 130 from the middle/],
  [
    {
      flocks: [
        [0, 0, 1],
        [0, 140, 1],
      ],
    },
    /Flock 2 is/,
  ],
  [{ tileSize: 4 }, /288 across.*stretches/],
  [raise(meadow, { x: 0, z: 0, radius: 20 }, 60), /higher than ducks fly/],
  [
    { ...raise(meadow, { x: 0, z: 0, radius: 20 }, -9), trees: [['oak', 0, 0, 9]] },
    /A tree stands in the water/,
  ],
])('problem %# is found, and alone', (change, message) => {
  expect(findProblems({ ...meadow, ...change }).map((problem) => problem.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test('a terrain is known by its fields in any order, and even under a comment', () => {
  const { cover, ...rest } = JSON.parse(writeTerrain(meadow));
  const text = JSON.stringify({ cover, ...rest });
  expect(identify(Buffer.from(text))).toBe('terrain');
  expect(identify(Buffer.from(`// Mine\n${text}`), 'a.json')).toBe('terrain');
});
