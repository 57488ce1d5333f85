import { isAsleep } from '../../src/sim/entities';
import { spawn } from '../../src/sim/spawn';
import { openSpace } from '../../src/space/space';
import { cellsAround, distanceAlongLevel, pointFacing } from '../../systems/ai/whereabouts';
import {
  addPlayer,
  BLOCK,
  ball,
  blockLevel,
  blocks,
  hairpin,
  hunter,
  runTicks,
  tinyWorld,
} from '../sim/tiny-worlds';

test('distance along the level goes round a wall', () => {
  const world = tinyWorld(hairpin(3));
  const beyond = spawn(world, ball, { at: [2 * BLOCK, 0, 0] });
  expect(distanceAlongLevel(world, beyond, addPlayer(world))).toBe((3 + 2 + 3) * BLOCK);
});

test('a mind in plain sight stays awake, however long the way through the cells', () => {
  const world = tinyWorld({ ...hairpin(9), space: openSpace });
  addPlayer(world);
  const neighbour = spawn(world, hunter, { at: [2 * BLOCK, 0, 0] });
  runTicks(world, 1);
  expect(isAsleep(world, neighbour)).toBe(false);
});

describe('in a corridor', () => {
  const level = blockLevel(blocks([0, 0, -3], [0, 0, 3]));

  test('the cells around a thing are those in range that have room', () => {
    const world = tinyWorld(level);
    const around = (radius) => cellsAround(world, level.cells, addPlayer(world), [30, 50], radius);
    expect([around(1), around(BLOCK)]).toEqual([[1, 5], []]);
  });

  test.each([-1, 1])('a point that faces a target is on the side where one already is (%i)', (side) => {
    const world = tinyWorld(level);
    const entity = spawn(world, ball, { at: [0, 0, 5 * side] });
    const [, , z] = pointFacing(world, entity, addPlayer(world), 2 * BLOCK, 1);
    expect(Math.abs(z - 2 * BLOCK * side)).toBeLessThan(BLOCK / 2);
  });
});
