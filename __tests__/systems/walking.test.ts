import { forwardOf } from '../../src/math/rotation';
import { RIGHT, vec3, vector } from '../../src/math/vector';
import { angleSteps, FULL_THRUST, JUMP_BUTTON } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { moveLevel } from '../../systems/commands';
import { schedule } from '../../systems/schedule';
import {
  addPlayer,
  always,
  BLOCK,
  blockLevel,
  blocks,
  hull,
  only,
  positionOf,
  ticker,
  tinyWorld,
  within,
} from '../sim/tiny-worlds';

const motor = {
  kind: 'walk',
  topSpeed: 5,
  agility: 12,
  turnRate: 0,
  height: 2,
  stride: 2,
  gravity: 20,
  jumpSpeed: 10,
};
const walker = { ...hull, radius: 0.5, motor };
const FLOOR = -BLOCK / 2;
const hall = blockLevel(blocks([-1, 0, -1], [1, 0, 1]));
const run = ticker(schedule({ commands: [moveLevel] }));

function walkerAt(height) {
  const world = tinyWorld({ space: hall.space });
  const at = positionOf(world, addPlayer(world, walker, { at: [0, FLOOR + height, 0] }));
  return { world, at, facing: world.components.Pose.rotation[world.player] };
}

test('a walker falls, lands once, and stands at its height', () => {
  const { world, at } = walkerAt(9);
  expect(only('landed', run(world, 150))).toHaveLength(1);
  expect(at[1] - FLOOR).toBeCloseTo(motor.height, 3);
});

test('a jump rises by its speed squared over twice gravity, and a held key adds nothing in the air', () => {
  const { world, at } = walkerAt(motor.height);
  let [peak, jumps] = [0, 0];
  for (let tick = 0; tick < 55; tick++) {
    jumps += only('jumped', run(world, 1, { buttons: JUMP_BUTTON })).length;
    peak = Math.max(peak, at[1] - FLOOR - motor.height);
  }
  expect(jumps).toBe(1);
  expect(Math.abs(peak - 2.5)).toBeLessThan(0.1);
});

test('it walks level at top speed wherever it looks, with a footfall for each stride', () => {
  always(
    [within(-3, 3), within(-3, 3)],
    (yaw, pitch) => {
      const { world, at } = walkerAt(motor.height);
      run(world, 1, { yaw: angleSteps(yaw), pitch: angleSteps(pitch) });
      const steps = only('stepped', run(world, 120, { surge: FULL_THRUST }));
      // Getting up to speed costs a fifteenth of a second.
      const walked = motor.topSpeed * (2 - 1 / 15);
      expect(vec3.distance(at, [-walked * Math.sin(yaw), FLOOR + 2, walked * Math.cos(yaw)])).toBeLessThan(
        0.01,
      );
      expect(steps).toHaveLength(4);
    },
    15,
  );
});

test.each([1, -1])('pitch stops at straight up or down (%i), and never rolls or turns about', (sign) => {
  const { world, facing } = walkerAt(motor.height);
  run(world, 40, { pitch: angleSteps(sign * 0.2), roll: angleSteps(0.1) });
  expect(forwardOf(vector(), facing)[1]).toBeCloseTo(sign, 9);
  expect(vec3.distance(vec3.transformQuat(vector(), RIGHT, facing), RIGHT)).toBeCloseTo(0, 6);
  run(world, 1, { pitch: angleSteps((-sign * Math.PI) / 2) });
  expect(forwardOf(vector(), facing)[2]).toBeCloseTo(1, 6);
});

test('it stands on a box at its height, and drops when it walks off', () => {
  const { world, at } = walkerAt(7);
  spawn(
    world,
    { name: 'box', side: 'neutral', radius: 1, box: [1, 1, 1], mass: 9 },
    { at: [0, FLOOR + 1, 0] },
  );
  run(world, 120);
  expect(at[1] - FLOOR).toBeCloseTo(2 + motor.height, 3);
  run(world, 120, { surge: FULL_THRUST });
  expect(at[1] - FLOOR).toBeCloseTo(motor.height, 3);
});

test('it steers less in the air than on the ground', () => {
  const [onGround, inAir] = [motor.height, 15].map((height) => {
    const { world, at } = walkerAt(height);
    run(world, 5, { surge: FULL_THRUST });
    return at[2];
  });
  expect(inAir).toBeLessThan(onGround / 2);
});

test.each([
  [0.5, 1],
  [2, 0],
])('a slope of %d gives a footing: %i', (slope, isGrounded) => {
  const positions = Float32Array.of(-9, -9 * slope, -9, -9, -9 * slope, 9, 9, 9 * slope, 0);
  const world = tinyWorld({ space: meshSpace(indexMesh({ positions, indices: Uint32Array.of(0, 1, 2) })) });
  const player = addPlayer(world, walker, { at: [0, motor.height, 0] });
  run(world, 1);
  expect(world.components.Walker.isGrounded[player]).toBe(isGrounded);
});
