import { DEGREE } from '../../src/math/trig';
import { vec3, vector } from '../../src/math/vector';
import { allOf } from '../../src/sim/census';
import { FIRE_BUTTON, FULL_THRUST } from '../../src/sim/command';
import { isAsleep } from '../../src/sim/entities';
import { spawn } from '../../src/sim/spawn';
import { revive } from '../../systems/damage';
import { SNARED_SPEED } from '../../systems/motors/fly';
import {
  addPlayer,
  ball,
  biter,
  bullet,
  exists,
  healthOf,
  hull,
  only,
  runTicks,
  ship,
  speedOf,
  tinyWorld,
} from '../sim/tiny-worlds';

const HERE = { at: [0, 0, 0] };
const FIRE = { buttons: FIRE_BUTTON };
const ticksOf = (events) => events.map(({ tick }) => tick);

test('a thing that is hit by several fatal shots at once dies once, scores once and drops once', () => {
  const world = tinyWorld();
  const prize = { name: 'prize', side: 'neutral', radius: 1, gift: { lives: 1 }, points: 5 };
  const target = spawn(world, { ...ball, points: 70, drop: { archetype: prize, chance: 1 } }, HERE);
  for (let shot = 0; shot < ball.health + 2; shot++) spawn(world, bullet, HERE);
  expect(only('killed', runTicks(world, 1))).toMatchObject([{ entity: target, cause: 'bullet' }]);
  expect([exists(world, target), world.score]).toEqual([false, 70]);

  addPlayer(world);
  expect(only('collected', runTicks(world, 3))).toHaveLength(1);
  expect(world.score).toBe(75);
});

test('enemies leave pickups where they are', () => {
  const world = tinyWorld();
  spawn(world, { name: 'prize', side: 'neutral', radius: 1, gift: { lives: 1 } }, HERE);
  spawn(world, { ...biter, lives: 1 }, HERE);
  expect(runTicks(world, 1)).toEqual([]);
});

test('shots pass through their own side and through neutral things', () => {
  const world = tinyWorld();
  addPlayer(world);
  spawn(world, { ...ball, side: 'neutral' }, HERE);
  const shot = spawn(world, bullet, HERE);
  expect(runTicks(world, 1)).toEqual([]);
  expect(exists(world, shot)).toBe(true);
});

test('a biter that keeps touching waits between bites', () => {
  const world = tinyWorld();
  addPlayer(world);
  spawn(world, { ...biter, mass: undefined }, HERE);
  expect(ticksOf(only('hurt', runTicks(world, 70)))).toEqual([0, 30, 60]);
});

test('blows glance off a target until its safe time ends', () => {
  const world = tinyWorld();
  world.components.Health.safeUntilTick[addPlayer(world)] = 60;
  spawn(world, { ...biter, mass: undefined }, HERE);
  expect(runTicks(world, 70).map(({ type }) => type)).toEqual(['deflected', 'deflected', 'hurt']);
});

test('several fatal blows at once cost one life, and the player is then out of reach', () => {
  const world = tinyWorld();
  const player = addPlayer(world);
  for (const _ of [1, 2, 3])
    spawn(world, { ...biter, mass: undefined, harm: { damage: 99, everyTicks: 1 } }, HERE);
  expect(runTicks(world, 5).map(({ type }) => type)).toEqual(['hurt', 'lifeLost']);
  expect([world.components.Lives.left[player], healthOf(world, player)]).toEqual([hull.lives - 1, 0]);
  expect([isAsleep(world, player), world.outcome]).toEqual([true, 'running']);
});

test('a thing with a lifetime lasts exactly that long', () => {
  const world = tinyWorld();
  const shot = spawn(world, { ...bullet, lifeTicks: 5 }, HERE);
  runTicks(world, 4);
  expect(exists(world, shot)).toBe(true);
  runTicks(world, 1);
  expect(exists(world, shot)).toBe(false);
});

test('a gun fires only while its trigger is held, and reloads between shots', () => {
  const world = tinyWorld();
  addPlayer(world, ship);
  expect(runTicks(world, 5)).toEqual([]);
  expect(ticksOf(only('fired', runTicks(world, 25, FIRE)))).toEqual([5, 15, 25]);
});

test('the limit on shots in flight counts only the shots of that gun, and frees up as they end', () => {
  const world = tinyWorld();
  const weapon = { shots: [{ ...bullet, lifeTicks: 20 }], shotSpeed: 60, reloadTicks: 1, mostInFlight: 2 };
  const player = addPlayer(world, { ...ship, weapon });
  world.components.Intent.firing[spawn(world, { ...ship, weapon }, { at: [50, 0, 0] })] = 1;
  const own = only('fired', runTicks(world, 30, FIRE)).filter(({ at }) => at[0] === 0);
  expect(ticksOf(own)).toEqual([0, 1, 20, 21]);
  expect(healthOf(world, player)).toBe(ship.health);
});

test.each([
  ['bends a shot toward an enemy within its angle', 4, 0, true],
  ['measures that angle to the edge of the enemy', 6, 0, true],
  ['ignores an enemy outside its angle', 6.3, 0, false],
  ['ignores an enemy in armour', 4, Infinity, false],
])('aim assist %s', (_, degrees, safeUntilTick, bends) => {
  const world = tinyWorld();
  addPlayer(world, { ...ship, weapon: { ...ship.weapon, aimAssist: 5 * DEGREE } });
  const at = [50 * Math.tan(degrees * DEGREE), 0, 50];
  world.components.Health.safeUntilTick[spawn(world, ball, { at })] = safeUntilTick;
  const [{ entity }] = runTicks(world, 1, FIRE);
  const heading = vec3.normalize(vector(), world.components.Motion.velocity[entity]);
  expect(vec3.distance(heading, bends ? vec3.normalize(vector(), at) : [0, 0, 1])).toBeLessThan(1e-9);
});

test('aim assist never gives up a near enemy for a farther one that is better lined up', () => {
  const world = tinyWorld();
  addPlayer(world, { ...ship, weapon: { ...ship.weapon, aimAssist: 5 * DEGREE } });
  const near = spawn(world, ball, { at: [0.5, 0, 20] });
  spawn(world, ball, { at: [0, 0, 100], velocity: [15, 0, 0] });
  runTicks(world, 1, FIRE);
  expect(only('hurt', runTicks(world, 30))).toMatchObject([{ entity: near }]);
});

test('no blow lands once the game is decided', () => {
  const world = tinyWorld();
  const player = addPlayer(world);
  spawn(world, biter, HERE);
  world.outcome = 'won';
  runTicks(world, 1);
  expect(healthOf(world, player)).toBe(hull.health);
});

test('a player who is brought back is whole, and safe for a while', () => {
  const world = tinyWorld();
  const player = addPlayer(world);
  spawn(world, { ...bullet, side: 'enemy', harm: { damage: 99, everyTicks: 1 } }, HERE);
  runTicks(world, 1);
  revive(world, player, 10);
  runTicks(world, 10);
  expect(healthOf(world, player)).toBe(hull.health);
  expect(only('lifeLost', runTicks(world, 1))).toHaveLength(1);
});

test('a snare slows a flier until it wears off', () => {
  const world = tinyWorld();
  const player = addPlayer(world, ship);
  spawn(world, { ...bullet, side: 'enemy', harm: { damage: 1, snareTicks: 120 } }, HERE);
  for (const share of [SNARED_SPEED, 1]) {
    runTicks(world, 120, { surge: FULL_THRUST });
    expect(speedOf(world, player)).toBeCloseTo(share * ship.motor.topSpeed, 1);
  }
});

test('about one kill in four drops what has that chance', () => {
  const world = tinyWorld();
  const crumb = { name: 'crumb', side: 'neutral', radius: 1 };
  const carrier = { ...ball, health: 1, drop: { archetype: crumb, chance: 0.25 } };
  for (let x = 0; x < 400; x += 5)
    for (const kind of [carrier, bullet]) spawn(world, kind, { at: [x, 0, 0] });
  expect(only('killed', runTicks(world, 1))).toHaveLength(80);
  expect(Math.abs(allOf(world, [crumb]).length - 20)).toBeLessThan(10);
});
