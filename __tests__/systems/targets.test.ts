import fc from 'fast-check';
import { pointInBall } from '../../src/math/random';
import { vec3, vector } from '../../src/math/vector';
import { spawn } from '../../src/sim/spawn';
import { findContacts } from '../../systems/contacts';
import { move } from '../../systems/movement';
import { meetingTime } from '../../systems/shapes';
import { always, bird, bullet, tinyWorld } from '../sim/tiny-worlds';

test('shots meet exactly the massless targets that brute force says, and those never meet each other', () => {
  let met = 0;
  always(
    [fc.nat(), fc.integer({ min: 1, max: 100 })],
    (seed, shotCount) => {
      const world = tinyWorld(undefined, seed);
      const anywhere = (reach) => vec3.scale(vector(), pointInBall(vector(), world.random), reach);
      const add = (archetype, count, speed) =>
        Array.from({ length: count }, () =>
          spawn(world, archetype, { at: anywhere(15), velocity: anywhere(speed) }),
        );
      const birds = add(bird, 100, 100);
      const shots = add(bullet, shotCount, 1000);
      move(world);
      findContacts(world);

      const reach = bird.radius + bullet.radius;
      const expected = birds.flatMap((one) =>
        shots.filter((shot) => meetingTime(world, one, shot, reach) <= 1).map((shot) => `${one} ${shot}`),
      );
      expect(world.contacts.map(({ first, second }) => `${first} ${second}`).sort()).toEqual(expected.sort());
      met += expected.length;
    },
    20,
  );
  expect(met).toBeGreaterThan(100);
});
