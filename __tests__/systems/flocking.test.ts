import { pointInBall, randomDirection } from '../../src/math/random';
import { forwardOf } from '../../src/math/rotation';
import { RIGHT, UP, vec3, vector } from '../../src/math/vector';
import { hashWorld } from '../../src/sim/hash';
import { spawn } from '../../src/sim/spawn';
import { ticksIn } from '../../src/sim/time';
import { openSpace } from '../../src/space/space';
import { flock, TICKS_BETWEEN_LOOKS } from '../../systems/motors/flock';
import { schedule } from '../../systems/schedule';
import {
  always,
  anyDirection,
  bird,
  gapBetween,
  positionOf,
  runTicks,
  speedOf,
  ticker,
  tinyWorld,
} from '../sim/tiny-worlds';

const { cruiseSpeed, spacing, range } = bird.motor;
const NORTH = [0, 0, cruiseSpeed];
const hill = (x, z) => Math.max(-2, 18 - 0.6 * Math.hypot(x - 20, z));
const land = { heightAt: hill, waterLevel: 0, flockRadius: 60, ceiling: 40 };

const velocityOf = (world, entity) => world.components.Motion.velocity[entity];

/** The steering of a bird that flies north, with one neighbour to its side along +X. */
function steeringBeside(gap, velocity) {
  const world = tinyWorld();
  const one = spawn(world, bird, { at: [0, 0, 0], velocity: NORTH });
  spawn(world, bird, { at: [gap, 0, 0], velocity });
  world.tick = TICKS_BETWEEN_LOOKS - one;
  flock(world);
  return Array.from(world.components.Flocker.steering[one], Math.sign);
}

function scatterBirds(world, count, radius, centre = [0, 0, 0]) {
  return Array.from({ length: count }, () =>
    spawn(world, bird, {
      at: vec3.scaleAndAdd(vector(), centre, pointInBall(vector(), world.random), radius),
      velocity: vec3.scale(vector(), randomDirection(vector(), world.random), cruiseSpeed),
    }),
  );
}

const scareOnce = (world, scare) => ticker(schedule({ think: [() => world.scares.push(scare)] }))(world, 1);

describe('each rule alone', () => {
  const CLIMBING = [0, 5, cruiseSpeed];
  test('a bird steers straight away from a neighbour that is too close', () => {
    expect(steeringBeside(0.8 * spacing, CLIMBING)).toEqual([-1, 0, 0]);
  });
  test('along with one at a good distance', () => {
    expect(steeringBeside(1.4 * spacing, CLIMBING)).toEqual([0, 1, 0]);
  });
  test('straight toward one that is too far', () => {
    expect(steeringBeside(0.95 * range, CLIMBING)).toEqual([1, 0, 0]);
  });
  test('and heeds none that is out of range', () => {
    expect(steeringBeside(1.01 * range, CLIMBING)).toEqual([0, 0, 0]);
  });
});

test.each([1, 2, 3])('a scattered flock comes to align, without bumping (seed %i)', (seed) => {
  const world = tinyWorld({ space: openSpace, land: { ...land, heightAt: () => 0 } }, seed);
  const birds = scatterBirds(world, 120, 12, [0, 20, 0]);
  /** How alike the headings of birds in sight of each other are, from 0 for chance to 1. */
  function agreement() {
    const cosines = birds.flatMap((one) =>
      birds
        .filter((other) => other !== one && gapBetween(world, one, other) < 3 * range)
        .map(
          (other) =>
            vec3.dot(velocityOf(world, one), velocityOf(world, other)) /
            speedOf(world, one) /
            speedOf(world, other),
        ),
    );
    expect(cosines.length).toBeGreaterThan(20 * birds.length);
    return cosines.reduce((sum, cosine) => sum + cosine) / cosines.length;
  }
  expect(agreement()).toBeLessThan(0.1);
  runTicks(world, ticksIn(20));
  expect(agreement()).toBeGreaterThan(0.9);
  const bumping = birds.filter((one) =>
    birds.some((other) => other !== one && gapBetween(world, one, other) < bird.radius),
  );
  expect(bumping).toEqual([]);
});

test('birds put on one spot at a standstill part and get up to speed', () => {
  const world = tinyWorld();
  const [one, other] = [0, 1].map(() => spawn(world, bird, { at: [0, 0, 0] }));
  runTicks(world, ticksIn(3));
  expect(gapBetween(world, one, other)).toBeGreaterThan(2 * bird.radius);
  expect(speedOf(world, one)).toBeCloseTo(cruiseSpeed, 0);
});

test('a flock keeps off the ground and water, inside the rim and under the ceiling, however it is scared', () => {
  const world = tinyWorld({ space: openSpace, land });
  const birds = scatterBirds(world, 100, 10, [-20, 20, 0]);
  const strays = [];
  for (let tick = 0; tick < ticksIn(30); tick++) {
    if (tick % 240 < 120) scareOnce(world, { at: [...positionOf(world, birds[0])], radius: 25 });
    else runTicks(world, 1);
    for (const [x, y, z] of birds.map((one) => positionOf(world, one))) {
      const isClear = y > Math.max(land.waterLevel, hill(x, z)) + bird.radius && y < land.ceiling;
      if (!(isClear && Math.hypot(x, z) < land.flockRadius)) strays.push([x, y, z]);
    }
  }
  expect(strays.slice(0, 3)).toEqual([]);
});

test.each([0, 1, 2])('a scare that lasts only tick %i makes a bird flee, and later it calms', (tick) => {
  const world = tinyWorld();
  const one = spawn(world, bird, { at: [0, 0, 0], velocity: NORTH });
  runTicks(world, tick);
  scareOnce(world, { at: [5, 0, 0], radius: 10 });
  expect(world.components.Flocker.panic[one]).toBe(1);
  runTicks(world, ticksIn(0.5));
  expect(velocityOf(world, one)[0]).toBeLessThan(0);
  expect(speedOf(world, one)).toBeGreaterThan(1.5 * cruiseSpeed);
  runTicks(world, ticksIn(6));
  expect(speedOf(world, one)).toBeCloseTo(cruiseSpeed);
});

test('panic ripples from neighbour to neighbour, and dies out', () => {
  const world = tinyWorld();
  const { panic } = world.components.Flocker;
  const line = [0, 4, 8, 12].map((x) => spawn(world, bird, { at: [x, 0, 0], velocity: NORTH }));
  const stranger = spawn(world, bird, { at: [40, 0, 0], velocity: NORTH });
  scareOnce(world, { at: [0, 0, -1], radius: 2 });
  const startled = new Set();
  for (let tick = 0; tick < ticksIn(1); tick++) {
    for (const one of [stranger, ...line.toReversed()]) if (panic[one] > 0.2) startled.add(one);
    runTicks(world, 1);
  }
  expect([...startled]).toEqual(line);
  runTicks(world, ticksIn(6));
  expect(Math.max(...panic)).toBe(0);
});

test('a bird faces along its velocity, upright when it flies straight', () => {
  always(
    [anyDirection],
    (direction) => {
      const world = tinyWorld();
      const one = spawn(world, bird, { at: [0, 0, 0], velocity: direction });
      runTicks(world, 1);
      const facing = world.components.Pose.rotation[one];
      expect(vec3.distance(forwardOf(vector(), facing), direction)).toBeCloseTo(0, 6);
      expect(vec3.transformQuat(vector(), RIGHT, facing)[1]).toBeCloseTo(0, 6);
      expect(vec3.transformQuat(vector(), UP, facing)[1]).toBeGreaterThan(-1e-9);
    },
    30,
  );
});

test.each([-1, 1])('a bird banks into a turn toward x = %i', (side) => {
  const world = tinyWorld();
  const one = spawn(world, bird, { at: [0, 0, 0], velocity: NORTH });
  for (let tick = 0; tick < 10; tick++) scareOnce(world, { at: [-5 * side, 0, 0], radius: 20 });
  expect(side * vec3.transformQuat(vector(), UP, world.components.Pose.rotation[one])[0]).toBeGreaterThan(
    0.4,
  );
});

test('wings beat faster in a climb or a panic, and no two birds beat together', () => {
  function beat(velocity, panic) {
    const world = tinyWorld();
    const { Flocker } = world.components;
    const [one, other] = [0, 50].map((x) => spawn(world, bird, { at: [x, 0, 0], velocity }));
    expect(Flocker.wingPhase[one]).not.toBeCloseTo(Flocker.wingPhase[other], 1);
    Flocker.wingPhase[one] = 0;
    Flocker.panic[one] = panic;
    runTicks(world, 1);
    return Flocker.wingPhase[one];
  }
  expect(beat(NORTH, 0)).toBeGreaterThan(0);
  expect(beat([0, 6, 9], 0)).toBeGreaterThan(beat(NORTH, 0));
  expect(beat(NORTH, 1)).toBeGreaterThan(beat(NORTH, 0));
});

test('a crush plays out the same way, whatever other world is played beside it', () => {
  const worlds = [1, 2, 1].map((seed) => tinyWorld({ space: openSpace, land }, seed));
  for (const world of worlds) scatterBirds(world, 200, 3, [0, 20, 0]);
  for (let tick = 0; tick < 30; tick++) for (const world of worlds) runTicks(world, 1);
  expect(hashWorld(worlds[2])).toBe(hashWorld(worlds[0]));
});
