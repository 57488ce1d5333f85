import { readLevel } from '../../../src/formats/descent/level';
import { openDescent } from '../../../src/formats/descent/open';
import { readMine } from '../../../src/formats/mine/read';
import { writeMine } from '../../../src/formats/mine/write';
import { seededRandom } from '../../../src/math/random';
import { describeWithSamples, sampleFacts, sampleFile } from '../../sample-data';
import { corridor } from '../mine/tiny-mines';
import { blockLevel, packHog, TAILS, VERSIONS, writeLevel } from './level-writer';
import { below, randomLevel } from './random-levels';

const seeds = (count) => [...Array(count).keys()];
const small = (extras) => writeLevel(blockLevel(corridor(2), extras));
const describeAll = (bytes, name = 'pit') => openDescent(bytes, name).map((level) => level.describe());
const pairs = (targets) => targets.map(({ segment, face }) => [segment, face]);
const ACTIONS = { 0: 'openDoor', 2: 'generate', 3: 'exit', 7: 'unlock', 13: 'lightsOn' };

test('a level of any version reads back as it was written', () => {
  for (const seed of seeds(150)) {
    const written = randomLevel(seededRandom(seed));
    const level = readLevel(writeLevel(written), 'pit');

    expect(level).toMatchObject({
      name: 'Blocks',
      countdown: written.versions[0] >= 3 ? 40 : 30,
      vertices: written.vertices,
      segments: written.segments.map(({ corners, type, children }) => ({
        corners,
        type,
        faces: children.map((child) => ({ child })),
      })),
      objects: written.objects.map(({ type, id = 0, position }) => ({ type, id, position })),
      walls: written.walls.map(({ type, flags, key, trigger }) => ({ type, flags, key, trigger })),
      triggers: written.triggers.map(({ action, isOnce }) => ({
        actions: [ACTIONS[action] ?? expect.any(String)],
        isOnce,
      })),
      matcens: written.matcens,
    });
    expect(level.triggers.map(({ targets }) => pairs(targets))).toEqual(
      written.triggers.map(({ targets }) => targets),
    );
    expect(pairs(level.reactorTargets)).toEqual(written.reactorTargets);
    for (const [wall, { segment, side, overlay }] of written.walls.entries())
      expect(level.segments[segment].faces[side]).toMatchObject({ wall, surface: { texture: 300, overlay } });
  }
});

test.each(VERSIONS)('version %i, %i has the right length for each tail of an object', (...versions) => {
  const objects = Object.entries(TAILS)
    .flatMap(([tail, kinds]) => kinds.map((kind) => ({ [tail]: kind })))
    .map((tail, id) => ({ type: 7, id, position: [id, 1, 2], ...tail }));
  const bytes = small({ versions, objects });

  expect(
    readLevel(bytes, 'pit')
      .objects.slice(1)
      .map(({ position }) => position),
  ).toEqual(objects.map(({ position }) => position));
  expect(() => readLevel(bytes.subarray(0, -1), 'pit')).toThrow(/cut off/);
});

describe('a bad file', () => {
  function patched(offsetOf, size, value) {
    const bytes = Buffer.from(small());
    bytes.writeIntLE(value, offsetOf(bytes.readInt32LE(8), bytes.readInt32LE(12)), size);
    return bytes;
  }
  const stray = blockLevel(corridor(2));
  stray.segments[1].corners[3] = 12;

  test.each([
    [new Uint8Array(), 'pit: the file is empty'],
    [Buffer.from('Dear reader'), 'pit: this is no Descent level'],
    [small().subarray(0, 10), 'pit: the file is cut off: it ends after 10 bytes, in the header'],
    [small().subarray(0, 500), /cut off.*in cube 1$/],
    [patched(() => 4, 4, 28), 'version 28, and only 1 to 27 are known'],
    [patched(() => 8, 4, -5), 'it puts the geometry at byte -5'],
    [patched(() => 12, 4, 20), 'its game data is not where its header says'],
    [patched((geometry) => geometry + 3, 2, 30000), 'it has 30000 cubes, and the limit is 20000'],
    [patched((geometry) => geometry + 3, 2, 0), 'the level has no cubes'],
    [patched((_, game) => game + 39, 4, 2e9), 'it has 2000000000 objects, and the limit is 5000'],
    [writeLevel(stray), 'cube 1 names vertex 12, but the level has 12'],
    [packHog({ 'song.hmp': Buffer.alloc(9) }), 'the archive holds no levels'],
    [packHog({ 'a.rdl': small() }).subarray(0, 99), /cut off.*in the entry "a.rdl"/],
    [packHog({ 'a.rdl': Buffer.alloc(0) }), 'pit: a.rdl: the file is empty'],
    [
      packHog(Object.fromEntries(seeds(251).map((n) => [`${n}.rdl`, Buffer.alloc(0)]))),
      '251 levels, and the limit is 250',
    ],
  ])('is refused with its cause (%#)', (bytes, message) => {
    expect(() => describeAll(bytes)).toThrow(message);
  });

  test('that is cut short anywhere says so', () => {
    const bytes = writeLevel(randomLevel(seededRandom(1), 3));
    for (let length = 1; length < bytes.length; length++)
      expect(() => readLevel(bytes.subarray(0, length), 'pit')).toThrow(/^pit: the file is cut off/);
  });

  test('that is corrupted gives one clean line, or a mine that can be saved and opened', () => {
    const outcomes = { refused: 0, opened: 0 };
    for (const seed of seeds(120)) {
      const random = seededRandom(seed);
      const level = writeLevel(randomLevel(random, 5));
      const bytes = seed % 3 === 0 ? packHog({ 'a.rl2': level }) : level;
      for (let count = 1 + below(random, 20); count > 0; count--)
        bytes[below(random, bytes.length)] = below(random, 256);
      let mines = [];
      try {
        mines = openDescent(bytes, 'pit').map(({ toMine }) => toMine());
      } catch (error) {
        expect([error.name, error.message]).toEqual(['Error', expect.stringMatching(/^pit: [ -~]+$/)]);
        outcomes.refused++;
        continue;
      }
      for (const mine of mines)
        expect(readMine(Buffer.from(writeMine(mine)), `seed ${seed}`).joins).toEqual(mine.joins);
      outcomes.opened++;
    }
    expect(Math.min(outcomes.refused, outcomes.opened)).toBeGreaterThan(20);
  });
});

describe('an archive', () => {
  const orderOf = (names) =>
    openDescent(packHog(Object.fromEntries(names.map((name) => [name, Buffer.alloc(1)]))), 'pit').map(
      ({ name }) => name,
    );

  test('keeps its own order, skips other files, and reads no level until it is wanted', () => {
    expect(orderOf(['ZINC.RDL', 'zinc.txb', 'A very long name.Rl2', 'coal.rl2'])).toEqual([
      'ZINC.RDL',
      'A very long name.Rl2',
      'coal.rl2',
    ]);
  });

  test('puts numbered levels in order, and secret ones last', () => {
    expect(orderOf(['levelS1.rdl', 'level10.rdl', 'LEVEL2.RDL', 'level01.rdl'])).toEqual([
      'level01.rdl',
      'LEVEL2.RDL',
      'level10.rdl',
      'levelS1.rdl',
    ]);
    expect(orderOf(['d2leva-2.rl2', 'd2leva-s.rl2', 'd2levb-1.rl2', 'd2leva-1.rl2'])).toEqual([
      'd2leva-1.rl2',
      'd2leva-2.rl2',
      'd2levb-1.rl2',
      'd2leva-s.rl2',
    ]);
  });
});

describeWithSamples('the sample levels', () => {
  test.each(sampleFacts('level'))('$path is as its facts say', ({ path, expected }) => {
    const { name, bytes } = sampleFile(path);
    const [level] = openDescent(bytes, name);
    const { corners, joins, objects } = level.toMine();
    const { levelName, vertices, segments, bounds, playerStart } = expected;
    const [x, y, z] = playerStart.position;

    expect(level.describe()).toMatchObject({
      name: levelName,
      vertices,
      segments,
      objects: expected.objects,
    });
    expect(joins.filter((side) => side >= 0)).toHaveLength(expected.connectedSides);
    expect(Math.min(...corners.map((corner) => corner[2]))).toBeCloseTo(-bounds.max[2] / 2);
    expect(objects[0].at).toEqual([x / 2, y / 2, -z / 2].map((part) => expect.closeTo(part)));
  });
});
