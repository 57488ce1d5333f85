import {
  DEBRIS,
  FIGHTERS,
  hullGun,
  orca,
  reactor,
  skiff,
} from '../../../src/games/penguins/dogfight/archetypes';
import { BOUNDARY, hullTriangles, REACTOR_AT } from '../../../src/games/penguins/dogfight/hull';
import { populateDogfight } from '../../../src/games/penguins/dogfight/populate';
import { leadOfTarget } from '../../../src/games/penguins/dogfight/rules/targeting';
import { CALM_TICKS, WAVES } from '../../../src/games/penguins/dogfight/rules/waves';
import { game } from '../../../src/games/penguins/game';
import { goal } from '../../../src/games/penguins/goal';
import { forwardOf, lookAlong, quat, rotation, turnToFace } from '../../../src/math/rotation';
import { FORWARD, UP, vec3, vector } from '../../../src/math/vector';
import { allOf } from '../../../src/sim/census';
import { angleSteps, BOOST_BUTTON } from '../../../src/sim/command';
import { resolve } from '../../../src/sim/entities';
import { despawn, doom, place, spawn } from '../../../src/sim/spawn';
import { indexMesh } from '../../../src/space/mesh-space';
import { healthOf, only, positionOf, speedOf } from '../../sim/tiny-worlds';
import { fly, hold, SETUP } from './small-ship';

const hull = indexMesh(hullTriangles());
const contains = game.stages[1].containment(hull);
const facingOf = (world) => world.components.Pose.rotation[world.player];

/** No debris, and the player high over the ship unless placed elsewhere. */
function clearSky(at = [0, 200, -100], heading = FORWARD, setup = {}) {
  const world = populateDogfight(hull, { ...SETUP, ...setup });
  for (const piece of allOf(world, DEBRIS)) despawn(world, piece);
  place(world, world.player, { at, facing: lookAlong(rotation(), heading) });
  return world;
}

test.each([
  ['KeyW', FORWARD, 1, -1],
  ['KeyS', FORWARD, 1, 1],
  ['KeyA', FORWARD, 0, 1],
  ['KeyD', FORWARD, 0, -1],
  ['KeyQ', UP, 0, 1],
  ['KeyE', UP, 0, -1],
])('%s swings the nose or the top its own way', (key, part, axis, sign) => {
  const world = clearSky();
  hold(world, key, 30);
  expect(sign * vec3.transformQuat(vector(), part, facingOf(world))[axis]).toBeGreaterThan(0.5);
});

test.each([
  ['yaw', (angle) => [-Math.sin(angle), 0, Math.cos(angle)], FORWARD],
  ['pitch', (angle) => [0, Math.sin(angle), Math.cos(angle)], FORWARD],
  ['roll', (angle) => [-Math.sin(angle), Math.cos(angle), 0], UP],
])('a full loop in %s is an even circle that ends as it began', (axis, expected, part) => {
  const world = clearSky();
  for (let step = 1; step <= 128; step++) {
    fly(world, 1, { [axis]: angleSteps(Math.PI / 64) });
    expect(
      vec3.distance(vec3.transformQuat(vector(), part, facingOf(world)), expected((step * Math.PI) / 64)),
    ).toBeLessThan(1e-6);
  }
  expect(Math.abs(quat.dot(facingOf(world), rotation()))).toBeCloseTo(1, 9);
});

test('the ship flies forward whatever the thrust, and Shift boosts it', () => {
  const world = clearSky();
  fly(world, 120, { surge: -127, sway: 127 });
  expect(Array.from(world.components.Motion.velocity[world.player], Math.round)).toEqual([0, 0, 36]);
  expect(only('boostBegan', hold(world, 'ShiftLeft', 120))).toHaveLength(1);
  expect(speedOf(world, world.player)).toBeGreaterThan(1.8 * 36);
});

test('the hull is solid and hurts, and so is debris', () => {
  const world = clearSky([0, 70, 80], [0, -1, 0]);
  expect(only('hurt', fly(world, 140))).toMatchObject([{ cause: 'hull' }]);
  expect(positionOf(world, world.player)[1]).toBeCloseTo(20 + skiff.radius, 1);

  const other = clearSky();
  spawn(other, DEBRIS[2], { at: [0, 200, -50] });
  expect(only('hurt', fly(other, 100))).toMatchObject([{ cause: 'debris' }]);
  expect(positionOf(other, other.player)[2]).toBeLessThan(-50 - DEBRIS[2].radius);
});

test('containment tells the sky from the hull and from deep space', () => {
  expect(
    [
      [0, 21, 0],
      [0, 19, 0],
      [70, 0, 10],
      [0, 0, 3 * BOUNDARY],
    ].map(contains),
  ).toEqual([true, false, false, false]);
});

test('the boundary turns the player back, and holds even one who fights it', () => {
  const world = clearSky([0, 0, BOUNDARY - 10]);
  expect(only('turnedBack', fly(world, 360))).toHaveLength(1);
  expect(forwardOf(vector(), facingOf(world))[2]).toBeLessThan(0);
  expect(world.state.isOutOfBounds).toBe(false);

  const stubborn = clearSky([0, 0, BOUNDARY]);
  const at = positionOf(stubborn, stubborn.player);
  for (let tick = 0; tick < 400; tick++) {
    const [yaw, pitch] = Array.from(turnToFace(vector(), facingOf(stubborn), at), angleSteps);
    fly(stubborn, 1, { yaw, pitch, buttons: BOOST_BUTTON });
    expect(vec3.length(at)).toBeLessThan(BOUNDARY + 80);
  }
});

test('the target is what was last aimed at, and its lead is ahead of it', () => {
  const world = clearSky();
  expect(goal(vector(), world)).toBeUndefined();
  const near = spawn(world, orca, { at: [50, 200, -100] });
  fly(world, 1);
  expect(resolve(world, world.state.target)).toBe(near);
  const ahead = spawn(world, orca, { at: [0, 200, 20], velocity: [30, 0, 0] });
  fly(world, 1);
  expect(resolve(world, world.state.target)).toBe(ahead);
  // A laser takes half a second to fly 120 units.
  expect(leadOfTarget(vector(), world)[0]).toBeCloseTo(15, 0);
  expect(goal(vector(), world)).toEqual(positionOf(world, ahead));
});

test.each([
  ['easy', -1],
  ['normal', 0],
  ['hard', 1],
])('on %s each wave waits for the last, and the reactor for them all', (difficulty, extra) => {
  const world = clearSky(undefined, undefined, { difficulty });
  for (const wave of WAVES) {
    expect(only('warpedIn', fly(world, CALM_TICKS + 20))).toHaveLength(wave.length + extra);
    expect(world.state.isReactorExposed).toBe(false);
    for (const fighter of allOf(world, FIGHTERS)) doom(world, fighter);
  }
  expect(only('reactorExposed', fly(world, CALM_TICKS + 20))).toHaveLength(1);
  expect(allOf(world, [hullGun])).toHaveLength(4);
  expect(Array.from(goal(vector(), world))).toEqual(REACTOR_AT);
});

test('a player who parks against the reactor dies with most of it left', () => {
  const world = clearSky([0, 60, 30], [0, -1, 0]);
  const [core] = allOf(world, [reactor]);
  expect(only('lifeLost', hold(world, ['*', 'h', 'KeyF'], 180))).toMatchObject([{ cause: 'reactor' }]);
  expect(healthOf(world, core)).toBeGreaterThan(0.8 * world.state.tuning.reactorHealth);
});

test('shots glance off the reactor until it is exposed, and its fall wins the game', () => {
  const world = clearSky([0, 160, 30], [0, -1, 0]);
  const [core] = allOf(world, [reactor]);
  world.components.Health.left[core] = 1;
  expect(only('deflected', hold(world, 'KeyF', 50)).length).toBeGreaterThan(0);
  expect(healthOf(world, core)).toBe(1);
  hold(world, ['*', 'h', 'KeyF'], 50);
  expect(world.outcome).toBe('won');
});
