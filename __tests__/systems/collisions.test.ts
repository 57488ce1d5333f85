import fc from 'fast-check';
import { vec3, vector } from '../../src/math/vector';
import { FIRE_BUTTON, FULL_THRUST } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { TICKS_A_SECOND } from '../../src/sim/time';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { move } from '../../systems/movement';
import { meetingTime } from '../../systems/shapes';
import {
  addPlayer,
  always,
  anyDirection,
  anyPoint,
  BLOCK,
  ball,
  biter,
  blockLevel,
  blocks,
  bullet,
  exists,
  gapBetween,
  hairpin,
  healthOf,
  hull,
  only,
  positionOf,
  runTicks,
  ship,
  tinyWorld,
  within,
} from '../sim/tiny-worlds';

const room = blockLevel([[0, 0, 0]]);
const WALL = BLOCK / 2;

/** Gaps between two surfaces, each with a speed that more than crosses it in one tick. */
const APPROACHES = [
  ['at point-blank range', 0, 6],
  ['at speed', 5, 600],
  ['at a million units a second', 5, 1e6],
];

describe.each(APPROACHES)('%s', (_, gap, speed) => {
  const velocity = [0, 0, speed];

  test('an enemy bites the player, and stays on its own side', () => {
    const world = tinyWorld();
    const player = addPlayer(world);
    const enemy = spawn(world, biter, { at: [0, 0, -2 - gap], velocity });
    runTicks(world, 1);
    expect(healthOf(world, player)).toBe(hull.health - biter.harm.damage);
    expect(positionOf(world, player)[2] - positionOf(world, enemy)[2]).toBeGreaterThan(1.999);
  });

  test('two enemies bounce off each other, unharmed', () => {
    const world = tinyWorld();
    const first = spawn(world, biter, { at: [0, 0, -2 - gap], velocity });
    const second = spawn(world, biter, { at: [0, 0, 0], velocity: [0, 0, -speed] });
    expect(only('hurt', runTicks(world, 1))).toEqual([]);
    expect(positionOf(world, second)[2] - positionOf(world, first)[2]).toBeGreaterThan(1.999);
    expect(world.components.Motion.velocity[first][2]).toBeLessThan(0);
    expect(world.components.Motion.velocity[second][2]).toBeGreaterThan(0);
  });

  test.each([
    ['an enemy', biter],
    ['the player', hull],
  ])('%s stops against a wall', (_, archetype) => {
    const world = tinyWorld(room);
    const entity = spawn(world, archetype, { at: [0, 0, WALL - 1 - gap], velocity });
    if (archetype === hull) world.player = entity;
    runTicks(world, 1);
    expect(positionOf(world, entity)[2]).toBeCloseTo(WALL - 1, 1);
    expect(positionOf(world, entity)[2]).toBeLessThanOrEqual(WALL - 1);
    expect(world.components.Motion.velocity[entity][2]).toBeCloseTo(0, 6);
  });

  test('a shot hurts the first enemy in its path and no other, and is used up', () => {
    const world = tinyWorld();
    const far = spawn(world, ball, { at: [0, 0, 2.5] });
    const near = spawn(world, ball, { at: [0, 0, 0] });
    const shot = spawn(world, bullet, { at: [0, 0, -1.25 - gap], velocity });
    runTicks(world, 1);
    expect([healthOf(world, near), healthOf(world, far)]).toEqual([ball.health - 1, ball.health]);
    expect(exists(world, shot)).toBe(false);
  });

  test('a shot ends at a wall, and spares what is behind it', () => {
    const world = tinyWorld(room);
    spawn(world, ball, { at: [0, 0, WALL + 1.01] });
    const shot = spawn(world, bullet, { at: [0, 0, WALL - 0.25 - gap], velocity });
    const events = runTicks(world, 1);
    expect(events).toMatchObject([{ type: 'hitWall', entity: shot }]);
    expect(events[0].at[2]).toBeCloseTo(WALL - 0.25, 1);
    expect(events[0].normal[2]).toBeCloseTo(-1);
    expect(exists(world, shot)).toBe(false);
  });
});

test('a gun held against a wall cannot fire through it', () => {
  const world = tinyWorld(room);
  addPlayer(world, ship, { at: [0, 0, WALL - 1] });
  spawn(world, ball, { at: [0, 0, WALL + 1.01] });
  const events = runTicks(world, 30, { buttons: FIRE_BUTTON });
  expect(only('hitWall', events)).toHaveLength(3);
  expect(only('hurt', events)).toEqual([]);
});

test('a shot hits exactly when it passes within both radii of a moving enemy, at any speed and angle', () => {
  const speeds = fc.constantFrom(600, 6000, 1e6);
  always([anyDirection, speeds, anyPoint(3000), fc.boolean()], (heading, speed, drift, hits) => {
    const world = tinyWorld();
    const aside = vec3.normalize(vector(), vec3.cross(vector(), heading, [0.3, 0.5, 0.7]));
    const at = vec3.scaleAndAdd(vector(), vec3.scale(aside, aside, hits ? 1.24 : 1.26), heading, -5);
    spawn(world, ball, { at: [0, 0, 0], velocity: drift });
    spawn(world, bullet, { at, velocity: vec3.scaleAndAdd(vector(), drift, heading, speed) });
    expect(only('hurt', runTicks(world, 1))).toHaveLength(hits ? 1 : 0);
  });
});

test.each([
  ['hits what crosses its path at the same moment', 0.05, 1],
  ['misses what crosses its path after it has ended', 0.5, 0],
])('a shot that a wall cuts short %s', (_, crossingTime, hurts) => {
  // The shot covers 100 units a tick, so it passes z = 5 a twentieth of the way through, and ends by a tenth.
  const world = tinyWorld(blockLevel(blocks([-3, 0, 0], [3, 0, 0])));
  const unitsATick = 50;
  spawn(world, ball, {
    at: [-crossingTime * unitsATick, 0, 5],
    velocity: [unitsATick * TICKS_A_SECOND, 0, 0],
  });
  spawn(world, bullet, { at: [0, 0, 0], velocity: [0, 0, 100 * TICKS_A_SECOND] });
  expect(only('hurt', runTicks(world, 1))).toHaveLength(hurts);
});

test('a shot with mass ends at what it knocks, even with a wall close behind', () => {
  const world = tinyWorld(room);
  spawn(world, { ...ball, side: 'neutral' }, { at: [0, 0, 5] });
  spawn(world, { ...bullet, mass: 0.1 }, { at: [0, 0, 0], velocity: [0, 0, 6000] });
  expect(only('hitWall', runTicks(world, 1)).at(-1).at[2]).toBeCloseTo(5 - ball.radius - bullet.radius);
});

test('things whose paths cross at different moments of a tick do not meet', () => {
  const world = tinyWorld();
  spawn(world, ball, { at: [-10, 0, 0], velocity: [6000, 0, 0] });
  spawn(world, bullet, { at: [0, 0, -90], velocity: [0, 0, 6000] });
  expect(runTicks(world, 1)).toEqual([]);
});

test('a bounce keeps momentum, gains no energy and leaves no overlap', () => {
  always([anyPoint(1), anyPoint(200), anyPoint(200), within(0.1, 50)], (at, first, second, mass) => {
    const world = tinyWorld();
    const light = spawn(world, ball, { at: [0, 0, 0], velocity: first });
    const heavy = spawn(world, { ...ball, mass }, { at, velocity: second });
    const { velocity } = world.components.Motion;
    const momentum = () => vec3.scaleAndAdd(vector(), velocity[light], velocity[heavy], mass);
    const energy = () => vec3.squaredLength(velocity[light]) + mass * vec3.squaredLength(velocity[heavy]);
    const before = { momentum: momentum(), energy: energy() };
    runTicks(world, 1);
    expect(vec3.distance(momentum(), before.momentum)).toBeLessThan(1e-6);
    expect(energy()).toBeLessThan(before.energy + 1e-6);
    expect(gapBetween(world, light, heavy)).toBeGreaterThan(1.999);
  });
});

test('two things in the very same place are parted', () => {
  const world = tinyWorld();
  const [first, second] = [0, 1].map(() => spawn(world, ball, { at: [0, 0, 0] }));
  runTicks(world, 1);
  expect(gapBetween(world, first, second)).toBeCloseTo(2);
});

describe('sliding', () => {
  const corridor = blockLevel(blocks([0, 0, 0], [0, 0, 12]));

  test('loses no way along a wall or a corner, however many seams it crosses', () => {
    always(
      [within(-1, 1), within(-1, 1), within(0.05, 3)],
      (x, y, stride) => {
        const world = tinyWorld(corridor);
        const entity = spawn(world, ball, { at: [Math.sign(x) * 8.9, Math.sign(y) * 8.9, 0] });
        for (let tick = 0; tick < 60; tick++) {
          vec3.scale(world.components.Motion.velocity[entity], [x, y, stride], TICKS_A_SECOND);
          runTicks(world, 1);
        }
        expect(positionOf(world, entity)[2] / (60 * stride)).toBeGreaterThan(0.99);
      },
      30,
    );
  });

  test('lets a ship that is pressed into a corner back straight out', () => {
    const world = tinyWorld(room);
    const player = addPlayer(world, ship);
    runTicks(world, 180, { surge: FULL_THRUST, sway: FULL_THRUST, heave: FULL_THRUST });
    for (const part of positionOf(world, player)) expect(Math.abs(part)).toBeCloseTo(WALL - 1, 1);
    runTicks(world, 60, { surge: -FULL_THRUST });
    expect(positionOf(world, player)[2]).toBeLessThan(WALL - 5);
  });

  const spike = meshSpace(
    indexMesh({
      positions: Float32Array.of(-12, -7, -7, 12, -7, -7, 0, 14, -7, 0, 0, 90),
      indices: Uint32Array.of(0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0),
    }),
  );

  test.each([
    ['round corners', hairpin(1).space],
    ['into a sharp spike', spike],
  ])('never lets a crowd that is hurled about %s sink into a wall', (_, space) => {
    const hurls = fc.array(fc.tuple(anyDirection, fc.constantFrom(5, 300, 1e5)), {
      minLength: 40,
      maxLength: 40,
    });
    always(
      [hurls],
      (throws) => {
        const world = tinyWorld({ space });
        const crowd = [1, 1, 10, 2000].map((mass) => spawn(world, { ...ball, mass }, { at: [0, 0, 0] }));
        throws.forEach(([direction, speed], index) => {
          vec3.scale(world.components.Motion.velocity[crowd[index % crowd.length]], direction, speed);
          runTicks(world, 1);
          const places = crowd.map((entity) => positionOf(world, entity));
          expect(Math.min(...places.map((at) => space.clearance(at, 2)))).toBeGreaterThan(0.999);
          expect(Math.max(...places.map((at) => vec3.length(at)))).toBeLessThan(90);
        });
      },
      20,
    );
  });
});

test('a fast glance off a wall touches nothing that lies across the corner of its path', () => {
  const world = tinyWorld(blockLevel(blocks([0, 0, 0], [0, 0, 3])));
  spawn(world, ball, { at: [-8, 0, 0], velocity: [34 * TICKS_A_SECOND, 0, 34 * TICKS_A_SECOND] });
  spawn(world, ball, { at: [0.5, 0, 17] });
  runTicks(world, 1);
  expect(world.contacts).toEqual([]);
});

test('a shot never comes within reach of what is beyond the wall that ends it', () => {
  const world = tinyWorld(room);
  const beyond = spawn(world, ball, { at: [0, 0, 2 * WALL] });
  const shot = spawn(world, bullet, { at: [0, 0, 0], velocity: [0, 0, 6000] });
  move(world);
  expect(meetingTime(world, shot, beyond, 5)).toBe(Infinity);
  expect(meetingTime(world, shot, beyond, 15)).toBeCloseTo(5 / 100);
});
