import { buildArena, simulate } from '../../../src/cli/headless';
import { parseMineFile, sideNumber, textureOf } from '../../../src/formats/mine/mine';
import { findProblems } from '../../../src/formats/mine/problems';
import { SIDES } from '../../../src/formats/mine/schema';
import { writeMine } from '../../../src/formats/mine/write';
import { game } from '../../../src/games/mine/game';
import { UNTURNED } from '../../../src/math/rotation';
import { withLevel } from '../../../src/sim/opened-level';
import { dig, digTunnel, faceAhead, paint, removeCube } from '../../../src/workshop/mine/edits/cubes';
import {
  addExit,
  addLamp,
  addSwitch,
  placeThing,
  removeFitting,
  setWall,
} from '../../../src/workshop/mine/edits/fittings';
import { assembled, cubeCentre, isOpening, sideCentre } from '../../../src/workshop/mine/edits/geometry';
import { bridge, weld } from '../../../src/workshop/mine/edits/joins';
import { transform } from '../../../src/workshop/mine/edits/parts';
import { connect, disconnect, wiresOf } from '../../../src/workshop/mine/edits/wires';
import { openingUnder, spotUnder } from '../../../src/workshop/mine/picking';
import { bareMine, smallMine, WARM_LIGHT } from '../../../src/workshop/mine/starters';
import { createComparer } from '../../../src/workshop/mine/view/changes';
import { blockFile, corridor } from '../../formats/mine/tiny-mines';
import { SETUP } from '../../games/mine/small-mine';

const blocks = (list, extras) => parseMineFile(blockFile(list, extras), 'tiny');
const sideOf = (cube, side) => sideNumber({ cube, side });
const middle = (mine, cube, side) => ({ side: sideOf(cube, side), at: sideCentre(mine, sideOf(cube, side)) });
const problems = (mine) => findProblems(assembled(mine)).map(({ message }) => message);
const AIMLESS = ['the mine has no reactor', 'the mine has no exit'];
const shifted = (mine, part, move) => transform(mine, part, { move, turn: UNTURNED, scale: [1, 1, 1] });

async function outcomeOf(mine) {
  const level = { files: [{ name: 'made', bytes: Buffer.from(writeMine(mine)) }] };
  const { report } = simulate(await buildArena(withLevel(game, level), SETUP), SETUP, 'ace', 6000);
  return [report.outcome, report.escapes];
}

test.each([...SIDES.entries()])('a cube dug from side %i, %s, lies right behind it', (side) => {
  const mine = dig(bareMine('One'), side, 6);
  expect([...cubeCentre(mine, 1)]).toEqual([0, 0, 0].with(side >> 1, side % 2 ? 8 : -8));
  expect([isOpening(mine, side), problems(mine)]).toEqual([true, AIMLESS]);
});

test('cubes dug side by side make a room, and a tunnel stops where it breaks through', () => {
  const room = dig(
    blocks([
      [0, 0, 0],
      [0, 0, 1],
      [1, 0, 0],
    ]),
    sideOf(1, 'east'),
    10,
  );
  expect([room.corners.length, isOpening(room, sideOf(2, 'north'))]).toEqual([18, true]);
  const through = digTunnel(
    blocks([
      [0, 0, 0],
      [0, 0, 3],
    ]),
    sideOf(0, 'north'),
    10,
    9,
  );
  expect([through.cubes.length, isOpening(through, sideOf(1, 'south')), problems(through)]).toEqual([
    4,
    true,
    AIMLESS,
  ]);
});

test.each([
  ['straight ahead', [0, 0, 4], 'south', 5],
  ['up and across', [1, 1, 3], 'south', 4],
  ['round a corner', [2, 0, 2], 'west', 4],
])('a bridge to a side %s is a sound way through', (_, block, side, cubes) => {
  const apart = blocks([[0, 0, 0], block], {
    objects: [
      { kind: 'start', at: [0, 0, 0] },
      { kind: 'reactor', at: block.map((part) => 10 * part) },
    ],
  });
  expect(problems(apart)).toContain('object 1 (reactor) in cube 1 cannot be reached');
  const joined = bridge(apart, sideOf(0, 'north'), sideOf(1, side));
  expect([joined.cubes.length, problems(joined)]).toEqual([cubes, ['the mine has no exit']]);
});

test('a side pulled on to another shares its corners, unless that would crush a cube', () => {
  const joined = weld(
    blocks([
      [0, 0, 0],
      [0, 0, 2],
    ]),
    sideOf(0, 'north'),
    sideOf(1, 'south'),
  );
  expect([joined.corners.length, isOpening(joined, sideOf(0, 'north')), problems(joined)]).toEqual([
    12,
    true,
    AIMLESS,
  ]);
  expect(() => weld(blocks(corridor(2)), sideOf(0, 'east'), sideOf(1, 'east'))).toThrow('crush');
});

test('a corner moves in every cube that has it, and dragged too far is a problem', () => {
  const mine = blocks(corridor(2));
  const corner = { kind: 'corner', index: mine.cubes[0].corners[7] };
  const raised = shifted(mine, corner, [0, 8, 0]);
  expect([0, 1].map((cube) => cubeCentre(raised, cube)[1])).toEqual([1, 1]);
  expect(problems(shifted(mine, { kind: 'side', index: sideOf(1, 'north') }, [0, 0, -15]))[0]).toMatch(
    /^cube 1 .*inside out/,
  );
});

test('a deleted cube takes its corners, walls and contents, and later walls keep their places', () => {
  const mine = blocks(corridor(4), {
    walls: [
      { cube: 0, side: 'north', kind: 'door', name: 'near' },
      { cube: 2, side: 'north', kind: 'glass' },
    ],
    triggers: [{ on: 'reactor', open: ['near'] }],
    objects: [
      { kind: 'start', at: [0, 0, 0] },
      { kind: 'drone', at: [0, 0, 10] },
      { kind: 'energy', at: [0, 0, 20] },
    ],
  });
  const rest = removeCube(mine, 1);
  expect(rest).toMatchObject({
    walls: [{ cube: 1, kind: 'glass' }],
    triggers: [{ open: [] }],
    objects: [{}, { kind: 'energy' }],
  });
  expect([problems(rest), removeCube(mine, 3).corners.length]).toEqual([AIMLESS, 16]);
  expect(() => removeCube(mine, 0)).toThrow('The start is in that cube');
});

test('a wire locks its door, darkens its lamp and hides its robot, and cutting it frees them', () => {
  let mine = setWall(blocks(corridor(3)), sideOf(0, 'north'), { kind: 'door' });
  mine = addLamp(addSwitch(mine, middle(mine, 0, 'west')), middle(mine, 1, 'ceiling'), WARM_LIGHT);
  [mine] = placeThing(mine, middle(mine, 2, 'floor'), 'drone');
  mine = connect(mine, 0, { kind: 'walls', index: 0 }, 'open');
  mine = connect(mine, 0, { kind: 'lamps', index: 0 }, 'lightsOn');
  mine = connect(mine, 0, { kind: 'objects', index: 1 }, 'ambush');
  const waits = ({ walls, dark, objects }) => [
    walls[0].lock === 'trigger',
    dark.length > 0,
    'string' === typeof objects[1].ambush,
  ];
  expect([waits(mine), problems(mine)]).toEqual([[true, true, true], AIMLESS]);
  expect(waits(disconnect(mine, wiresOf(mine)[1]))).toEqual([true, false, true]);
  const unswitched = removeFitting(mine, 'triggers', 0);
  expect([waits(unswitched), problems(unswitched)]).toEqual([[false, false, false], AIMLESS]);
});

test('the starting mine has no problems, and the autopilot wins it', async () => {
  expect([problems(smallMine('New')), await outcomeOf(smallMine('New'))]).toEqual([[], ['won', 0]]);
});

test('a tunnel, a reactor and one click for the exit make a level that can be won', async () => {
  let mine = digTunnel(bareMine('Mine'), sideOf(0, 'north'), 10, 4);
  mine = dig(mine, faceAhead(mine, sideOf(0, 'north')), 14);
  [mine] = placeThing(mine, middle(mine, 5, 'floor'), 'reactor');
  mine = addExit(mine, sideOf(1, 'east'));
  expect([problems(mine), await outcomeOf(mine)]).toEqual([[], ['won', 0]]);
  expect(problems({ ...mine, triggers: mine.triggers.filter(({ on }) => on !== 'reactor') })).toEqual([
    expect.stringMatching(/\(exit\) in cube 6 cannot be reached/),
  ]);
});

test('the mouse finds the far side, the near one with Shift, and the nearest opening', () => {
  const mine = blocks(corridor(3));
  const down = { from: [0, 50, 12], direction: [0, -1, 0], shift: false };
  expect(spotUnder(mine, down).side).toBe(sideOf(1, 'floor'));
  expect(spotUnder(mine, { ...down, shift: true }).side).toBe(sideOf(1, 'ceiling'));
  expect(openingUnder(mine, down)).toBe(sideOf(1, 'north'));
  expect(spotUnder(mine, { ...down, from: [6, 50, 12] })).toBeUndefined();
});

test('only the cubes that an edit touches are drawn afresh, however the rest are renumbered', () => {
  const mine = blocks(corridor(5), { objects: [] });
  const freshIn = (changed) => createComparer(assembled(mine))(assembled(changed)).fresh;
  const painted = paint(mine, [sideOf(2, 'floor')], 'ice');
  expect([textureOf(painted, sideOf(2, 'floor')), textureOf(painted, sideOf(2, 'west'))]).toEqual([
    'ice',
    'rock',
  ]);
  expect(freshIn(painted)).toEqual([2]);
  expect(freshIn(removeCube(mine, 0))).toEqual([0]);
  expect(freshIn(dig(mine, sideOf(3, 'east'), 10))).toEqual([3, 5]);
  expect(freshIn(setWall(mine, sideOf(1, 'north'), { kind: 'door' }))).toEqual([1, 2]);
  expect(freshIn(shifted(mine, { kind: 'corner', index: mine.cubes[3].corners[7] }, [1, 0, 0]))).toEqual([
    3, 4,
  ]);
});
