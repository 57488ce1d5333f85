import { randomDirection, seededRandom } from '../../src/math/random';
import { lookAlong, rotation } from '../../src/math/rotation';
import { copyOf, vector } from '../../src/math/vector';
import { place } from '../../src/sim/spawn';
import { CAMERA_RADIUS, createChaseCamera } from '../../src/view/chase-camera';
import { travel } from '../../systems/movement';
import { quietGame } from '../games/viral/small-body';

test('the camera keeps clear of the walls, whichever way a player against one faces', () => {
  const world = quietGame();
  const random = seededRandom(1);
  const places = [];
  const eye = { widening: 1, look: (position) => places.push(copyOf(position)) };
  const camera = createChaseCamera(eye, world, { boom: [0, 3, -7], aimDistance: 40, fieldOfView: 1 });
  for (let pose = 0; pose < 300; pose++) {
    const facing = lookAlong(rotation(), randomDirection(vector(), random));
    place(world, world.player, { at: [0, 0, 100], facing });
    travel(
      world,
      world.player,
      randomDirection(vector(), random).map((part) => 30 * part),
    );
    camera.follow({ blend: 1, seconds: 1, clock: pose });
  }
  const clearances = places.map((point) => world.level.space.clearance(point, 5));
  expect(Math.min(...clearances)).toBeCloseTo(CAMERA_RADIUS, 3);
});

test('in a boost the camera hangs back on a spring, which overshoots and then settles', () => {
  const world = quietGame();
  place(world, world.player, { at: [0, 0, 100] });
  const gaps = [];
  const eye = { widening: 1, look: (position) => gaps.push(100 - position[2]) };
  const rig = { boom: [0, 0, -2], aimDistance: 40, fieldOfView: 1, boost: { stretch: 0.5, widening: 0 } };
  const camera = createChaseCamera(eye, world, rig);
  for (let frame = 0; frame < 480; frame++)
    camera.follow({ blend: 1, seconds: 1 / 60, clock: 0 }, frame < 240);
  expect(Math.max(...gaps)).toBeGreaterThan(3.1);
  expect(gaps[239]).toBeCloseTo(3, 2);
  expect(gaps[479]).toBeCloseTo(2, 2);
});
