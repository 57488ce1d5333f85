import { isAsleep, referenceTo } from '../../src/sim/entities';
import { doom, place, spawn } from '../../src/sim/spawn';
import { ticksIn } from '../../src/sim/time';
import { SLEEP_DISTANCE } from '../../systems/ai/sleep';
import {
  addPlayer,
  BLOCK,
  ball,
  bullet,
  gapBetween,
  hairpin,
  healthOf,
  hunter,
  only,
  positionOf,
  runTicks,
  tinyWorld,
} from '../sim/tiny-worlds';

describe('sleep', () => {
  const length = Math.ceil(SLEEP_DISTANCE / BLOCK);
  const level = hairpin(length);
  const beyondTheWall = [2 * BLOCK, 0, 0];

  test('goes by distance along the level, not in a straight line', () => {
    const world = tinyWorld(level);
    const player = addPlayer(world);
    const neighbour = spawn(world, hunter, { at: beyondTheWall });
    const distant = spawn(world, hunter, { at: [0, 0, (length - 2) * BLOCK] });
    runTicks(world, 1);
    expect(gapBetween(world, player, neighbour)).toBeLessThan(gapBetween(world, player, distant));
    expect([isAsleep(world, neighbour), isAsleep(world, distant)]).toEqual([true, false]);
  });

  test('stops a mind from thinking, moving and colliding until the player comes near', () => {
    const world = tinyWorld(level);
    const player = addPlayer(world);
    const sleeper = spawn(world, hunter, { at: beyondTheWall, velocity: [0, 0, 5] });
    spawn(world, { ...bullet, lifeTicks: 5 }, { at: beyondTheWall });
    runTicks(world, 10);
    expect([...positionOf(world, sleeper)]).toEqual(beyondTheWall);
    expect(world.components.Mind.orders[sleeper]).toEqual([]);
    expect(healthOf(world, sleeper)).toBe(hunter.health);

    place(world, player, { at: [2 * BLOCK, 0, BLOCK] });
    expect(only('hurt', runTicks(world, ticksIn(3)))[0]).toMatchObject({ entity: player });
  });
});

test('a mind finds its way round a wall to the player', () => {
  const world = tinyWorld(hairpin(2));
  addPlayer(world);
  spawn(world, hunter, { at: [2 * BLOCK, 0, 0] });
  expect(only('hurt', runTicks(world, ticksIn(14)))).not.toEqual([]);
});

test('an order against a target that has gone is dropped, even when another thing has its id', () => {
  const world = tinyWorld();
  const mind = spawn(world, hunter, { at: [0, 0, 0] });
  const target = spawn(world, ball, { at: [0, 0, 50] });
  const { orders } = world.components.Mind;
  orders[mind].push({ type: 'ram', target: referenceTo(world, target), haste: 1, untilTick: 999 });
  doom(world, target);
  runTicks(world, 1);
  expect(orders[mind]).toHaveLength(1);
  expect(spawn(world, ball, { at: [0, 0, 50] })).toBe(target);
  runTicks(world, 1);
  expect(orders[mind]).toEqual([]);
});
