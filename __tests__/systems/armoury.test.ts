import {
  FIRE_BUTTON,
  LAST_WEAPON_BUTTON,
  MISSILE_BUTTON,
  NEXT_WEAPON_BUTTON,
  WEAPON_BUTTONS,
} from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { missileOf, weaponOf } from '../../systems/arsenal';
import { amountOf, spend, stockUp } from '../../systems/supplies';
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

test('with no missiles, the last weapon is a step back, and asking for the one in hand changes nothing', () => {
  const world = tinyWorld();
  addPlayer(world, { ...armed, missiles: undefined });
  expect(only('rearmed', runTicks(world, 1, { buttons: LAST_WEAPON_BUTTON }))).toHaveLength(1);
  expect(weaponOf(world, world.player)).toBe(fan);
  expect(runTicks(world, 1, { buttons: WEAPON_BUTTONS[2] })).toEqual([]);
});

test('missiles reload between launches', () => {
  const world = armedWorld();
  stockUp(world, world.player, { rockets: 9 });
  const launches = only('fired', runTicks(world, 2 * rocket.reloadTicks, { buttons: MISSILE_BUTTON }));
  expect(launches.map(({ tick }) => tick)).toEqual([0, rocket.reloadTicks]);
});

test('a cost is taken whole, down to the last, or not at all', () => {
  const world = armedWorld();
  expect(spend(world, world.player, { cells: 1, rockets: 2 })).toBe(false);
  expect(spend(world, world.player, { cells: 5, rockets: 1 })).toBe(true);
  expect(world.components.Stock.supplies[world.player]).toEqual({ cells: 0, rockets: 0 });
});

test('power chooses the shot, and a pickup worth points is taken even at full power', () => {
  const world = tinyWorld();
  const heavy = { ...bullet, name: 'heavy' };
  addPlayer(world, { ...ship, weapon: { ...ship.weapon, shots: [bullet, heavy] } });
  const gem = { name: 'gem', side: 'neutral', radius: 1, gift: { power: 1 }, points: 5 };
  for (const z of [-1, 1]) spawn(world, gem, { at: [0, 0, z] });
  runTicks(world, 1);
  expect(world.score).toBe(10);
  expect(only('fired', runTicks(world, 1, { buttons: FIRE_BUTTON }))[0].archetype).toBe(heavy);
});

describe('a seeker', () => {
  function headingAfterATick(level, at) {
    const world = tinyWorld(level);
    spawn(world, ball, { at });
    const shot = spawn(world, seeker.shots[0], { at: [0, 0, 0], velocity: [0, 0, 60] });
    runTicks(world, 1);
    const [x, , z] = world.components.Motion.velocity[shot];
    return Math.atan2(x, z);
  }

  test('bends no faster than its rate of turn', () => {
    expect(headingAfterATick(undefined, [40, 0, 80])).toBeCloseTo(seeker.shots[0].homing.turnRate / 60, 5);
  });

  test('ignores what a wall hides', () => expect(headingAfterATick(hairpin(6), [40, 0, 80])).toBe(0));
});

test('a rocket bursts on the tick that it strikes', () => {
  const world = tinyWorld();
  const [, beside] = [0, 4].map((x) => spawn(world, ball, { at: [x, 0, 2] }));
  addShot(world, { ...bullet, blast: { radius: 5, damage: 2 } }, { at: [0, 0, 0], velocity: [0, 0, 60] });
  runTicks(world, 1);
  expect(healthOf(world, beside)).toBe(ball.health - 2);
});

test.each([
  [true, [2, 3]],
  [false, [2, 2]],
])('a ray with stops: %s leaves a row of two with %j', (stops, healths) => {
  const world = tinyWorld();
  addPlayer(world, { ...ship, weapon: { ...ship.weapon, shotSpeed: Infinity, stops } });
  const row = [10, 20].map((z) => spawn(world, ball, { at: [0, 0, z] }));
  runTicks(world, 1, { buttons: FIRE_BUTTON });
  expect(row.map((entity) => healthOf(world, entity))).toEqual(healths);
});

test('scattered rays strike what is off the line of aim', () => {
  const world = tinyWorld();
  addPlayer(world, {
    ...ship,
    weapon: { ...ship.weapon, shotSpeed: Infinity, scatter: { count: 200, angle: 0.2 } },
  });
  spawn(world, ball, { at: [3, 0, 30] });
  expect(only('hurt', runTicks(world, 1, { buttons: FIRE_BUTTON }))).not.toEqual([]);
});
