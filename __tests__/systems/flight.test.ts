import { forwardOf } from '../../src/math/rotation';
import { FORWARD, RIGHT, UP, vec3, vector } from '../../src/math/vector';
import { angleSteps, FULL_THRUST } from '../../src/sim/command';
import { openSpace } from '../../src/space/space';
import { addPlayer, motor, positionOf, runTicks, ship, speedOf, tinyWorld } from '../sim/tiny-worlds';

const QUARTER_TURN = angleSteps(Math.PI / 2);

test.each([
  ['surge', FORWARD],
  ['sway', RIGHT],
  ['heave', UP],
])('full %s reaches top speed, either way', (axis, direction) => {
  for (const sign of [1, -1]) {
    const world = tinyWorld();
    const player = addPlayer(world, ship);
    runTicks(world, 240, { [axis]: sign * FULL_THRUST });
    expect(vec3.dot(world.components.Motion.velocity[player], direction)).toBeCloseTo(sign * motor.topSpeed);
  }
});

test('thrust along several axes is no faster, and without thrust a ship comes to rest', () => {
  const world = tinyWorld();
  const player = addPlayer(world, ship);
  runTicks(world, 240, { surge: FULL_THRUST, sway: FULL_THRUST, heave: FULL_THRUST });
  expect(speedOf(world, player)).toBeCloseTo(motor.topSpeed);
  runTicks(world, 240);
  expect(speedOf(world, player)).toBeCloseTo(0);
});

test.each([
  ['yaw', RIGHT],
  ['pitch', UP],
])('%s turns the ship at once, and thrust follows in the same tick', (axis, direction) => {
  const world = tinyWorld();
  const player = addPlayer(world, ship);
  runTicks(world, 1, { [axis]: QUARTER_TURN, surge: FULL_THRUST });
  expect(vec3.distance(forwardOf(vector(), world.components.Pose.rotation[player]), direction)).toBeCloseTo(
    0,
  );
  expect(vec3.distance(vec3.normalize(vector(), positionOf(world, player)), direction)).toBeCloseTo(0);
});

test('the current carries a flier along by its share of drift', () => {
  const world = tinyWorld({ space: openSpace, current: (out) => vec3.set(out, 6, 0, 0) });
  const player = addPlayer(world, ship);
  runTicks(world, 240);
  expect(world.components.Motion.velocity[player][0]).toBeCloseTo(6 * motor.drift);
});
