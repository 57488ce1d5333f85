import {
  FIRE_BUTTON,
  LAST_WEAPON_BUTTON,
  MISSILE_BUTTON,
  NEXT_WEAPON_BUTTON,
  WEAPON_BUTTONS,
} from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { missileOf, weaponOf } from '../../systems/arsenal';
import { amountOf, stockUp } from '../../systems/supplies';
import {
  addPlayer,
  addShot,
  ball,
  bullet,
  exists,
  hairpin,
  healthOf,
  only,
  runTicks,
  ship,
  tinyWorld,
} from '../sim/tiny-worlds';

const gun = { ...ship.weapon, cost: { cells: 2 } };
const found = { ...ship.weapon, needs: 'found' };
const fan = { ...ship.weapon, scatter: { count: 5, angle: 0.1 } };
const rocket = { ...ship.weapon, cost: { rockets: 1 } };
const seeker = { ...rocket, shots: [{ ...bullet, homing: { cone: 0.8, turnRate: 3 } }] };
const armed = {
  ...ship,
  weapon: gun,
  otherWeapons: [found, fan],
  missiles: [rocket, seeker],
  stock: { start: { cells: 5, rockets: 1 }, most: { cells: 6 } },
};

function armedWorld(level) {
  const world = tinyWorld(level);
  addPlayer(world, armed);
  return world;
}

test('a gun fires only while its cost can be met', () => {
  const world = armedWorld();
  const events = runTicks(world, 30, { buttons: FIRE_BUTTON });
  expect([only('fired', events).length, only('ranDry', events).length]).toEqual([2, 1]);
  expect(amountOf(world, world.player, 'cells')).toBe(1);
});

test('both triggers fire on one tick, each from its own supply', () => {
  const world = armedWorld();
  expect(only('fired', runTicks(world, 1, { buttons: FIRE_BUTTON | MISSILE_BUTTON }))).toHaveLength(2);
  expect(world.components.Stock.supplies[world.player]).toEqual({ cells: 3, rockets: 0 });
});

test('a gun that has not been found is passed over, and missiles take the numbers after the guns', () => {
  const world = armedWorld();
  const press = (buttons) =>
    runTicks(world, 1, { buttons }) && [weaponOf(world, world.player), missileOf(world, world.player)];
  expect(press(WEAPON_BUTTONS[1])).toEqual([gun, rocket]);
  expect(press(NEXT_WEAPON_BUTTON)).toEqual([fan, rocket]);
  expect(press(WEAPON_BUTTONS[4])).toEqual([fan, seeker]);
  expect(press(LAST_WEAPON_BUTTON)).toEqual([fan, rocket]);
  stockUp(world, world.player, { found: 1 });
  expect(press(WEAPON_BUTTONS[1])).toEqual([found, rocket]);
});

test('a scatter gun fires all its shots at once', () => {
  expect(only('fired', runTicks(armedWorld(), 1, { buttons: WEAPON_BUTTONS[2] | FIRE_BUTTON }))).toHaveLength(
    5,
  );
});

test('a pickup fills up to the limit, and is left where there is no room', () => {
  const world = armedWorld();
  const battery = { name: 'battery', side: 'neutral', radius: 1, gift: { supplies: { cells: 4 } } };
  const pickups = [0, 1].map(() => spawn(world, battery, { at: [0, 0, 1] }));
  runTicks(world, 2);
  expect(amountOf(world, world.player, 'cells')).toBe(6);
  expect(pickups.map((pickup) => exists(world, pickup))).toEqual([false, true]);
});

test.each([
  ['a rocket misses', 3, 3],
  ['a seeker hits', 4, 2],
])('%s what is off to one side', (_, number, health) => {
  const world = armedWorld();
  const target = spawn(world, ball, { at: [15, 0, 50] });
  runTicks(world, 90, { buttons: WEAPON_BUTTONS[number] | MISSILE_BUTTON });
  expect(healthOf(world, target)).toBe(health);
});

test('a blast harms opponents in its radius, but no friend, and nobody behind a wall', () => {
  const world = tinyWorld(hairpin(4));
  const friend = addPlayer(world);
  const [near, far, sheltered] = [
    [0, 0, 30],
    [0, 0, 70],
    [35, 0, 0],
  ].map((at) => spawn(world, ball, { at }));
  addShot(world, { ...bullet, blast: { radius: 40, damage: 2 } }, { at: [5, 0, 0], velocity: [60, 0, 0] });
  expect(only('burst', runTicks(world, 10))).toHaveLength(1);
  expect([friend, near, far, sheltered].map((entity) => healthOf(world, entity))).toEqual([10, 1, 3, 3]);
});

test('a fuse bursts a shot that would have missed, and one that meets nothing bursts as its time ends', () => {
  const world = tinyWorld();
  const shell = { ...bullet, lifeTicks: 60, blast: { radius: 5, damage: 1, fuse: 3 } };
  spawn(world, ball, { at: [3, 0, 20] });
  for (const speed of [60, -60]) addShot(world, shell, { at: [0, 0, 0], velocity: [0, 0, speed] });
  expect(only('burst', runTicks(world, 70)).map(({ tick }) => tick)).toEqual([17, 59]);
});

test.each([
  ['player', 7],
  ['ally', 0],
  ['wild', 0],
])("a kill by the side '%s' scores %i", (side, score) => {
  const world = tinyWorld();
  spawn(world, { ...ball, health: 1, points: 7 }, { at: [0, 0, 5] });
  addShot(world, { ...bullet, side }, { at: [0, 0, 0], velocity: [0, 0, 60] });
  expect(only('killed', runTicks(world, 10))).toHaveLength(1);
  expect(world.score).toBe(score);
});
