import { openDescent } from '../../../src/formats/descent/open';
import { probeOf } from '../../../src/formats/mine/light-atlas';
import { bakeLight } from '../../../src/formats/mine/light-map';
import { NONE, sideNumber, textureOf } from '../../../src/formats/mine/mine';
import { readMine } from '../../../src/formats/mine/read';
import { writeMine } from '../../../src/formats/mine/write';
import { corridor } from '../mine/tiny-mines';
import { BACK, blockLevel, doorway, FRONT, LEFT, RIGHT, writeLevel } from './level-writer';

const opened = (level) => openDescent(writeLevel(level), 'pit.rl2')[0];
const mineOf = (level) => opened(level).toMine();
const faultsOf = (level) =>
  opened(level)
    .describe()
    .problems.filter((problem) => !/has no (reactor|exit)/.test(problem));
const inCorridor = (extras) => mineOf(blockLevel(corridor(5), extras));
const openings = ({ joins }) => joins.filter((side) => side !== NONE).length / 2;

describe('geometry', () => {
  test('is halved, and what was on the right and above still is', () => {
    const { objects } = mineOf(
      blockLevel(
        [
          [0, 0, 0],
          [1, 0, 0],
        ],
        { objects: [{ type: 3, segment: 1, position: [20, 4, 6] }] },
      ),
    );
    // Facing -z with +y up in right-handed space, +x is to the right.
    expect(objects).toMatchObject([
      { kind: 'start', facing: [0, 0, -1], up: [0, 1, 0] },
      { kind: 'miner', at: [10, 2, -3] },
    ]);
  });

  test('keeps apart two cubes that share four vertices but are not joined, even once saved', () => {
    const level = blockLevel(corridor(3));
    level.segments[0].children[BACK] = level.segments[1].children[FRONT] = -1;
    expect(faultsOf(level)).toEqual([]);
    expect(openings(readMine(Buffer.from(writeMine(mineOf(level))), 'saved'))).toBe(1);
  });

  test('joins two cubes that have their own copies of the vertices between them', () => {
    const level = blockLevel(corridor(2));
    level.segments[1].corners = level.segments[1].corners.map(
      (corner) => level.vertices.push(level.vertices[corner]) - 1,
    );
    expect([openings(mineOf(level)), faultsOf(level)]).toEqual([1, []]);
  });

  test('closes an XL wedge along the edges that its sides have lost', () => {
    const level = blockLevel(corridor(1), { versions: [27, 40] });
    const [wedge] = level.segments;
    wedge.corners[4] = wedge.corners[7] = 0xffff;
    wedge.listed = [
      [6, 2, 3, 255],
      [0, 5, 6, 3],
      [0, 1, 5, 255],
      [2, 6, 5, 1],
      [5, 6, 255, 255],
      [3, 2, 1, 0],
    ];
    level.objects[0].position = [0, -4, -4];
    expect(mineOf(level).cubes[0].corners).toEqual([6, 5, 6, 5, 2, 1, 3, 0]);
    expect(faultsOf(level)).toEqual([]);
  });

  const farEnd = ({ segments, vertices }) => segments[2].corners.slice(4).map((corner) => vertices[corner]);
  test.each([
    ['cube 2 is flat', (level) => farEnd(level).map((vertex) => vertex.splice(2, 1, 30))],
    ['cube 2 is inside out', (level) => farEnd(level).map((vertex) => vertex.splice(2, 1, 20))],
    [
      'cube 3 overlaps cube 2',
      ({ segments }) => segments.push({ ...segments[2], children: Array(6).fill(-1) }),
    ],
    [
      'cube 1 leads to cube 77, which does not exist',
      ({ segments }) => segments[1].children.splice(LEFT, 1, 77),
    ],
    [
      'cube 2 leads to cube 0, which does not lead back',
      ({ segments }) => segments[2].children.splice(LEFT, 1, 0),
    ],
    ['no cube has room for the ship', ({ vertices }) => vertices.map((vertex) => vertex.splice(1, 1, 0))],
    ['the level has no start', ({ objects }) => objects.pop()],
    ['the start is outside', ({ objects }) => objects[0].position.fill(99)],
    [
      'object 1 (miner), near cube 1, is outside',
      ({ objects }) => objects.push({ type: 3, segment: 1, position: [12, 0, 20] }),
    ],
  ])('lists "%s", and can be saved and opened all the same', (fault, harm) => {
    const level = blockLevel(corridor(3));
    harm(level);
    expect(faultsOf(level)).toContainEqual(expect.stringContaining(fault));
    expect(readMine(Buffer.from(writeMine(mineOf(level))), 'saved').objects[0].kind).toBe('start');
  });
});

test.each([
  [{ type: 2 }, { kind: 'door', startsOpen: false }],
  [
    { type: 2, key: 8 },
    { kind: 'door', lock: 'yellow' },
  ],
  [
    { type: 2, flags: 8 },
    { kind: 'door', lock: 'trigger' },
  ],
  [{ type: 2, texture: 5 }, { kind: 'secret' }],
  [
    { type: 1, flags: 1 },
    { kind: 'cracked', startsOpen: true },
  ],
  [{ type: 3, texture: 5 }, { kind: 'illusion' }],
  [{ type: 5 }, { kind: 'grating' }],
  [{ type: 5, texture: 5 }, { kind: 'solid' }],
  [{ type: 5, texture: 420 }, { kind: 'field' }],
  [{ type: 7 }, { kind: 'glass' }],
  [{ type: 3 }, undefined],
  [{ type: 4 }, undefined],
])('a doorway of %j is %j', (wall, expected) => {
  expect(inCorridor({ walls: doorway(1, wall) }).walls).toMatchObject(expected ? [expected] : []);
});

describe('a trigger', () => {
  const door = doorway(2, { type: 2, flags: 8 });

  test.each([
    [0, { open: ['wall 0'], oneWay: true, repeats: true }],
    [2, { ambush: ['generator 3'] }],
    [3, { exit: true }],
    [4, { exit: true }],
    [7, { unlock: ['wall 0'], open: [] }],
    [8, { shut: ['wall 0'] }],
    [12, { lightsOff: ['lights 3'] }],
  ])('with action %i has %j', (action, effects) => {
    const { triggers } = inCorridor({
      walls: [...door, { segment: 0, side: BACK, type: 4, trigger: 0 }],
      triggers: [
        {
          action,
          targets: [
            [3, action === 12 ? LEFT : FRONT],
            [99, 0],
            [1, 9],
          ],
        },
      ],
      matcens: [{ segment: 3, robots: [3] }],
    });
    expect(triggers).toMatchObject([{ on: 'cross', cube: 0, side: 'south', ...effects }]);
  });

  test('on a solid side is a switch, and a grating in front of it can be shot away', () => {
    const mine = inCorridor({
      walls: [...doorway(0, { type: 5 }), ...door, { segment: 1, side: RIGHT, type: 6, trigger: 0 }],
      triggers: [{ action: 0, targets: [[2, BACK]] }],
    });
    expect(mine.triggers).toMatchObject([
      { on: 'shot', at: [4.7, 0, -10], facing: [-1, 0, 0], open: ['wall 2'] },
    ]);
    expect(mine.walls[0].kind).toBe('cracked');
  });

  test('is made for the open end of a tunnel in a level with no exit', () => {
    const level = blockLevel(corridor(3));
    level.segments[2].children[BACK] = -2;
    const mine = mineOf(level);
    expect(mine.triggers).toMatchObject([{ cube: 1, side: 'south', exit: true }]);
    expect(textureOf(mine, sideNumber({ cube: 2, side: 'south' }))).toBe('sky');
  });
});

test('a robot keeps its key, and a boss takes the place of the reactor', () => {
  const at = (segment) => ({ segment, position: [0, 0, 20 * segment] });
  const objects = [
    { type: 2, id: 3, drop: [7, 6, 1], ...at(1) },
    { type: 9, ...at(2) },
    { type: 2, id: 17, ...at(3) },
    { type: 14, ...at(4) },
  ];
  expect(inCorridor({ objects }).objects).toMatchObject([
    { kind: 'start' },
    { kind: 'drone', carries: 'yellow-key' },
    { kind: 'foreman' },
  ]);
});

test('the baked light is bright, dim and dark where the level is', () => {
  const level = blockLevel(corridor(30));
  for (const [index, segment] of level.segments.entries())
    segment.light = [1, 0.4, 0][Math.floor(index / 10)];
  const map = bakeLight(mineOf(level));
  const [bright, dim, dark] = [0, 10, 20].map((first) =>
    [3, 4, 5, 6].flatMap((step) => probeOf(map, first + step, () => true)).reduce((sum, part) => sum + part),
  );
  expect(bright).toBeGreaterThan(3 * dim);
  expect(dim).toBeGreaterThan(0.3);
  expect(dark).toBe(0);
});
