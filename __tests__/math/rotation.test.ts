import { randomDirection, seededRandom } from '../../src/math/random';
import { forwardOf, lookAlong, rotation, turn, turnToFace, UNTURNED } from '../../src/math/rotation';
import { RIGHT, UP, vec3, vector } from '../../src/math/vector';

const gap = (facing, direction) => vec3.distance(forwardOf(vector(), facing), direction);

test('a quarter turn of yaw faces right, and of pitch faces up', () => {
  expect(gap(turn(rotation(), UNTURNED, Math.PI / 2, 0, 0), RIGHT)).toBeLessThan(1e-12);
  expect(gap(turn(rotation(), UNTURNED, 0, Math.PI / 2, 0), UP)).toBeLessThan(1e-12);
});

test('looking along a direction, or turning to face it, ends up facing it', () => {
  const random = seededRandom(1);
  const directions = [UP, vector(0, 0, 1), vector(0, 0, -1)];
  while (directions.length < 200) directions.push(randomDirection(vector(), random));
  let facing = rotation();
  for (const direction of directions) {
    const [yaw, pitch, roll] = turnToFace(vector(), facing, direction);
    expect(gap(turn(rotation(), facing, yaw, pitch, roll), direction)).toBeLessThan(1e-9);
    facing = lookAlong(rotation(), direction);
    expect(gap(facing, direction)).toBeLessThan(1e-9);
  }
});
