import { parseMine } from '../../../src/formats/mine/mine';
import { findProblems } from '../../../src/formats/mine/problems';
import { between, pointInBall, seededRandom } from '../../../src/math/random';
import { vector } from '../../../src/math/vector';
import { blocks } from '../../sim/tiny-worlds';
import { bruteClearance, bruteContains, plus } from '../../space/brute-force';
import { blockFile, corridor, deformedMine, digBlocks, hullOf, pointNear } from './tiny-mines';

const problemsIn = (file) => findProblems(parseMine(file, 'test'));
const faultsIn = (file) => problemsIn(file).flatMap(({ fatal, message }) => (fatal ? [message] : []));
const start = { kind: 'start', at: [0, 0, 0] };
const inCube = (z, kind, extras = {}) => ({ kind, at: [0, 0, 10 * z], ...extras });

/** One block, and a second cube with corners of its own. */
function withSecond(place) {
  const file = blockFile([
    [0, 0, 0],
    [5, 0, 0],
  ]);
  return { ...file, corners: [...file.corners.slice(0, 8), ...file.corners.slice(0, 8).map(place)] };
}

describe('shapes', () => {
  test.each([1, 2, 3])('twisted and concave cubes are legal (mine %i)', (seed) => {
    const random = seededRandom(seed);
    expect(findProblems(deformedMine(random, digBlocks(random, 80, 5))).filter(({ fatal }) => fatal)).toEqual(
      [],
    );
  });

  test.each([
    ['side to side', [10, 0, 0]],
    ['along part of a side', [10, 3, 4]],
    ['edge to edge', [10, 10, 0]],
  ])('cubes may touch %s', (_, shift) => {
    expect(faultsIn(withSecond((corner) => plus(corner, shift)))).toEqual([]);
  });

  test.each([
    ['a copy', (corner) => corner],
    ['one pushed a little way in', (corner) => plus(corner, [9.9, 0, 0])],
    ['one that clips a corner', (corner) => plus(corner, [9.5, 9.5, 9.5])],
    ['one wholly inside', (corner) => corner.map((part) => part / 10 + 3)],
    ['one wholly round it', (corner) => corner.map((part) => part * 10 + 30)],
    ['a rod through it', ([x, y, z]) => [x * 20 + 50, y / 10 + 3, z / 10 - 1]],
  ])('a cube overlaps %s', (_, place) => {
    expect(problemsIn(withSecond(place))[0]).toEqual({
      cube: 1,
      message: 'cube 1 overlaps cube 0',
      fatal: true,
    });
  });

  test('two bent cubes overlap whenever some point is deep in both', () => {
    const random = seededRandom(1);
    let found = 0;
    for (let trial = 0; trial < 60; trial++) {
      const [one, other] = [0, 1].map(() => deformedMine(random, [[0, 0, 0]]).corners);
      const shift = plus([between(random, 6, 14), 0, 0], pointInBall(vector(), random), 4);
      const file = {
        ...withSecond((corner) => corner),
        corners: [...one, ...other.map((at) => plus(at, shift))],
      };
      const mine = parseMine(file, 'test');
      const hulls = [0, 1].map((cube) => hullOf(mine, cube));
      const isInBoth = (point) =>
        hulls.every((hull) => bruteContains(hull, point) && bruteClearance(hull, point) > 0.05);
      if (!Array.from({ length: 100 }, () => pointNear(random, mine)).some(isInBoth)) continue;
      expect(faultsIn(file)).toContain('cube 1 overlaps cube 0');
      found++;
    }
    expect(found).toBeGreaterThan(10);
  });

  test.each([
    ['is flat', ([x, , z]) => [x + 20, 0, z]],
    ['is inside out', ([x, y, z]) => [20 - x, y, z]],
    ['is partly inside out: its sides cross', ([x, y, z], at) => (at === 7 ? [21, -8, 2] : [x + 20, y, z])],
  ])('a cube %s', (flaw, place) => {
    expect(faultsIn(withSecond(place))).toEqual([`cube 1 ${flaw}`]);
  });

  test('three cubes cannot share a side', () => {
    expect(faultsIn(blockFile([...corridor(2), [0, 0, 1]]))).toContain(
      'the south side of cube 2 is already the opening between cubes 0 and 1',
    );
  });

  test('two cubes must go round their opening in the same order', () => {
    const file = blockFile(corridor(2));
    const { corners } = file.cubes[1];
    [corners[0], corners[1]] = [corners[1], corners[0]];
    expect(faultsIn(file)[0]).toMatch(/south side of cube 1 .* north side of cube 0, but twisted/);
  });

  test('the search gives up on a heap of cubes in one place', () => {
    const file = blockFile(blocks([0, 0, 0], [0, 0, 499]).map(([x, y, z]) => [x, y, z / 1024]));
    expect(faultsIn(file)).toHaveLength(100);
  });
});

test.each([
  [
    'wall 0 is on the west side of cube 1, which is no opening',
    { walls: [{ cube: 1, side: 'west', kind: 'door' }] },
  ],
  [
    'trigger 0 is on the north side of cube 1, which is no opening',
    { triggers: [{ on: 'cross', cube: 1, side: 'north' }] },
  ],
  [
    'trigger 0 (a switch) is outside the mine, near cube 1',
    { triggers: [{ on: 'shot', at: [6, 0, 10], facing: [-1, 0, 0] }] },
  ],
  ['object 1 (drone) is outside the mine, near cube 1', { objects: [start, inCube(2, 'drone')] }],
  ['the mine has no start', { objects: [] }],
  ['object 1 is another start, after object 0', { objects: [start, start] }],
])('it is fatal that %s', (message, extras) => {
  expect(faultsIn(blockFile(corridor(2), extras))).toEqual([message]);
});

test('an object may lie in an opening or close to a solid side, but not on one', () => {
  const faultsAt = (at) =>
    problemsIn(blockFile(corridor(2), { objects: [{ kind: 'start', at }] })).filter(({ fatal }) => fatal);
  expect([...faultsAt([0, 0, 5]), ...faultsAt([4.99, 0, 0])]).toEqual([]);
  expect(faultsAt([5, 0, 10])).toMatchObject([
    { cube: 1, message: expect.stringContaining('right on the east side') },
  ]);
});

describe('the way through', () => {
  const exit = { on: 'cross', cube: 3, side: 'north', exit: true };
  const BARRED = [
    'object 1 (reactor) in cube 2 cannot be reached',
    'trigger 0 (exit) in cube 3 cannot be reached',
  ];

  /** A corridor with a wall between the start and the reactor. */
  function warnings(wall, { objects = [], triggers = [], walls = [], ...extras } = {}) {
    const problems = problemsIn(
      blockFile(corridor(5), {
        walls: [{ cube: 1, side: 'north', name: 'gate', ...wall }, ...walls],
        objects: [start, inCube(2, 'reactor'), ...objects],
        triggers: [exit, ...triggers],
        ...extras,
      }),
    );
    expect(problems.filter(({ fatal }) => fatal)).toEqual([]);
    return problems.map(({ message }) => message);
  }
  const switchIn = (z, effects) => ({ on: 'shot', at: [5, 0, 10 * z], facing: [-1, 0, 0], ...effects });
  const blueDoor = { kind: 'door', lock: 'blue' };

  test.each(['door', 'secret', 'cracked', 'illusion'])('a player gets past a %s', (kind) => {
    expect(warnings({ kind })).toEqual([]);
  });

  test.each([
    { kind: 'solid' },
    { kind: 'grating' },
    { kind: 'glass' },
    { kind: 'field' },
    { kind: 'door', lock: 'trigger' },
  ])('%j needs a trigger on the near side', (wall) => {
    expect(warnings(wall)).toEqual(BARRED);
    expect(warnings(wall, { triggers: [switchIn(2, { open: ['gate'] })] })).toEqual(BARRED);
    expect(warnings(wall, { triggers: [switchIn(1, { open: ['gate'] })] })).toEqual([]);
    expect(warnings(wall, { triggers: [{ on: 'cross', cube: 1, side: 'south', open: ['gate'] }] })).toEqual(
      [],
    );
    expect(warnings(wall, { triggers: [{ on: 'cross', cube: 1, side: 'north', open: ['gate'] }] })).toEqual(
      BARRED,
    );
    expect(warnings({ ...wall, startsOpen: true })).toEqual([]);
  });

  test('a locked door needs its own key, from the near side', () => {
    expect(warnings(blueDoor, { objects: [inCube(1, 'blue-key')] })).toEqual([]);
    expect(warnings(blueDoor, { objects: [inCube(1, 'red-key')] })).toEqual(BARRED);
    expect(warnings(blueDoor, { objects: [inCube(3, 'blue-key')] })).toContain(
      'object 2 (blue-key) in cube 3 cannot be reached',
    );
  });

  test('a key may be carried by a robot that waits in ambush', () => {
    const objects = [inCube(1, 'drone', { carries: 'blue-key', ambush: 'trap' })];
    expect(warnings(blueDoor, { objects, triggers: [switchIn(0, { ambush: ['trap'] })] })).toEqual([]);
    expect(warnings(blueDoor, { objects, triggers: [switchIn(4, { ambush: ['trap'] })] })).toHaveLength(3);
  });

  test('the reactor may open the way to the exit', () => {
    const walls = [{ cube: 2, side: 'north', kind: 'solid', name: 'hatch' }];
    expect(warnings({ kind: 'door' }, { walls })).toEqual([BARRED[1]]);
    expect(warnings({ kind: 'door' }, { walls, triggers: [{ on: 'reactor', open: ['hatch'] }] })).toEqual([]);
  });

  test('names that nothing answers to, and doubled walls, are listed', () => {
    const extras = {
      dark: ['hall'],
      walls: [{ cube: 2, side: 'south', kind: 'door' }],
      triggers: [switchIn(0, { shut: ['gait'], lightsOn: ['pit'], ambush: ['trap'] })],
      objects: [inCube(1, 'drone', { ambush: 'tarp' })],
    };
    expect(warnings({ kind: 'door' }, extras)).toEqual([
      'wall 0 is in the same opening as wall 1',
      '"dark" names the circuit "hall", but there is none',
      'trigger 1 names the wall "gait", but there is none',
      'trigger 1 names the circuit "pit", but there is none',
      'trigger 1 names the ambush "trap", but there is none',
      'object 2 waits for the ambush "tarp", which no trigger starts',
    ]);
  });
});
