import { goal } from '../../../src/games/penguins/goal';
import { crate, penguin, turret } from '../../../src/games/penguins/ship/archetypes';
import { forwardOf } from '../../../src/math/rotation';
import { vector } from '../../../src/math/vector';
import { allOf } from '../../../src/sim/census';
import { BOOST_BUTTON, FULL_THRUST } from '../../../src/sim/command';
import { place, spawn } from '../../../src/sim/spawn';
import { wound } from '../../../systems/damage';
import { gapBetween, healthOf, only, positionOf, speedOf } from '../../sim/tiny-worlds';
import { hold, smallShip, walk } from './small-ship';

const here = (world) => positionOf(world, world.player);
const standAt = (world, z, x = 0) => place(world, world.player, { at: [x, 1.7, z] });
const rounded = (point) => Array.from(point, (part) => Math.round(part) + 0);

function freeIn(world, room) {
  standAt(world, 24 * room - 3);
  walk(world, 1);
  return hold(world, 'KeyE');
}

test.each([
  ['KeyW', [0, 2, 6]],
  ['KeyS', [0, 2, -6]],
  ['KeyA', [6, 2, 0]],
  ['KeyD', [-6, 2, 0]],
  [
    ['KeyW', 'ShiftLeft'],
    [0, 2, 9],
  ],
])('a second of %s ends at %j', (keys, end) => {
  const world = smallShip();
  hold(world, keys, 60);
  expect(rounded(here(world))).toEqual(end);
});

test.each([
  ['ArrowUp', 1, 1],
  ['ArrowDown', 1, -1],
  ['ArrowLeft', 0, 1],
  ['ArrowRight', 0, -1],
])('%s looks that way', (key, axis, sign) => {
  const world = smallShip();
  hold(world, key, 30);
  expect(sign * forwardOf(vector(), world.components.Pose.rotation[world.player])[axis]).toBeGreaterThan(0.5);
});

test('a sprint lasts four seconds, and the player must then get their breath back', () => {
  const world = smallShip();
  standAt(world, -8, 2.2);
  const sprinting = { surge: FULL_THRUST, buttons: BOOST_BUTTON };
  expect(only('winded', walk(world, 300, sprinting)).map(({ tick }) => Math.round(tick / 60))).toEqual([4]);
  expect(speedOf(world, world.player)).toBeCloseTo(6, 1);
  walk(world, 300, { buttons: BOOST_BUTTON });
  expect(world.state.stamina).toBe(1);
});

test('Space jumps high enough to climb on a crate', () => {
  const world = smallShip({ 0: { crates: [{ at: [0, 3], stacked: 1 }] } });
  hold(world, 'Space');
  hold(world, 'KeyW', 40);
  walk(world, 60);
  expect(here(world)[1]).toBeCloseTo(2 + 1.7, 1);
});

test.each(['KeyW', 'KeyF'])('%s shoves a crate along', (key) => {
  const world = smallShip({ 0: { crates: [{ at: [0, 3], stacked: 1 }] } });
  hold(world, key, 120);
  expect(positionOf(world, allOf(world, [crate])[0])[2]).toBeGreaterThan(5);
});

test('the shotgun fires six bolts, and two close blasts kill a turret', () => {
  const world = smallShip({ 0: { turrets: [[0, 5]] } });
  expect(only('fired', hold(world, 'KeyF'))).toHaveLength(6);
  expect(only('killed', hold(world, 'KeyF', 60))).toMatchObject([{ archetype: turret }]);
  expect(world.score).toBe(turret.points);
});

test('e picks up only what is near and ahead, one thing at a press', () => {
  const items = [
    [0, 2],
    [0.5, 3],
    [0, -2],
    [0, 6],
  ].map((at) => ({ kind: 'wire', at }));
  const world = smallShip({ 0: { items } });
  walk(world, 5);
  expect(world.state.inReach).not.toBe(0);
  expect([30, 1, 1].map((ticks) => only('collected', hold(world, 'KeyE', ticks)).length)).toEqual([1, 1, 0]);
  expect(world.components.Stock.supplies[world.player]).toEqual({ wire: 2 });
  expect(world.state).toMatchObject({ inReach: 0, notice: { cue: 'pickedUp', about: 'wire' } });
});

test('walking over an item picks it up, and walking past one does not', () => {
  const world = smallShip({
    0: {
      items: [
        { kind: 'chip', at: [0.3, 3] },
        { kind: 'cell', at: [1.9, 3] },
      ],
    },
  });
  hold(world, 'KeyW', 60);
  expect(world.components.Stock.supplies[world.player]).toEqual({ chip: 1 });
});

test('the exit is locked until all three penguins are free, and the goal leads to each in turn', () => {
  const world = smallShip();
  const tryHatch = () => {
    standAt(world, 129.5);
    return hold(world, 'KeyE');
  };
  expect(rounded(goal(vector(), world))).toEqual([0, 2, 14]);
  for (const room of [2, 3]) expect(only('freed', freeIn(world, room))).toHaveLength(1);
  expect(only('exitLocked', tryHatch())).toHaveLength(1);
  expect(world.outcome).toBe('running');
  expect(rounded(goal(vector(), world))).toEqual([0, 2, 106]);
  expect(only('exitOpened', freeIn(world, 4))).toHaveLength(1);
  expect(only('escaped', tryHatch())).toHaveLength(1);
  expect(world.outcome).toBe('won');
  expect(world.state.seen).toEqual([true, false, true, true, true, true]);
});

test('a freed penguin finds its way through doorways to the player, on its feet', () => {
  const world = smallShip();
  freeIn(world, 2);
  standAt(world, 0, 8);
  walk(world, 420);
  const [follower] = allOf(world, [penguin]);
  expect(gapBetween(world, follower, world.player)).toBeLessThan(3);
  expect(positionOf(world, follower)[1]).toBeCloseTo(penguin.motor.height, 2);
});

test("a freed penguin rushes a turret in the player's room and fells it with fish, and leaves the next room's alone", () => {
  const world = smallShip({ 2: { turrets: [[8, 56]] }, 3: { turrets: [[0, 62]] } });
  freeIn(world, 2);
  world.components.Health.safeUntilTick[world.player] = Infinity;
  const events = walk(world, 900);
  expect(only('killed', events)).toMatchObject([{ archetype: turret, cause: 'sardine' }]);
  expect(allOf(world, [turret]).map((one) => healthOf(world, one))).toEqual([turret.health]);
});

test('turrets rise once, as the player enters the room before theirs', () => {
  const world = smallShip({ 2: { turrets: [[4, 52]] } });
  const risenAt = (z) => {
    standAt(world, z);
    return only('turretRose', walk(world, 2)).length;
  };
  expect([0, 24, 0, 24, 48].map(risenAt)).toEqual([0, 1, 0, 0, 0]);
});

test('a player never comes back where a turret can see them', () => {
  const world = smallShip({ 2: { turrets: [[0, 40]] } });
  for (const room of [1, 2, 3]) {
    standAt(world, 24 * room, 8);
    walk(world, 1);
  }
  spawn(world, turret, { at: [0, 1.7, 68] });
  wound(world, { target: world.player, damage: 100, cause: 'test', from: [0, 0, 0] });
  expect(only('returned', walk(world, 100))).toHaveLength(1);
  expect(rounded(here(world))).toEqual([0, 2, 0]);
});

test('opening a cage raises a turret in each room that has been seen', () => {
  const world = smallShip({ 1: { turrets: [[4, 24]] }, 4: { turrets: [[4, 96]] } });
  standAt(world, 24);
  walk(world, 1);
  world.components.Pose.position[allOf(world, [turret])[0]][0] = -8;
  expect(only('turretRose', freeIn(world, 2)).map(({ at }) => rounded(at))).toEqual([[4, 2, 24]]);
});

test('turrets kill a player who stands still, who comes back a room earlier until no lives are left', () => {
  const world = smallShip({
    1: {
      turrets: [
        [4, 28],
        [-4, 28],
      ],
    },
  });
  const die = () => {
    standAt(world, 24);
    while (only('lifeLost', walk(world, 1)).length === 0 && world.tick < 9000);
    return walk(world, 100);
  };
  expect(only('returned', die())).toHaveLength(1);
  expect([rounded(here(world)), healthOf(world, world.player)]).toEqual([[0, 2, 0], 100]);
  die();
  expect(only('returned', die())).toEqual([]);
  expect(world).toMatchObject({ outcome: 'lost', causeOfDeath: 'turret-bolt' });
});
