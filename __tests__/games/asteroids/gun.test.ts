import fc from 'fast-check';
import { asteroid, RADII, ship } from '../../../src/games/asteroids/archetypes';
import { forwardOf } from '../../../src/math/rotation';
import { vec3, vector } from '../../../src/math/vector';
import { angleSteps } from '../../../src/sim/command';
import { ticksIn } from '../../../src/sim/time';
import { always, anyPoint, only, within } from '../../sim/tiny-worlds';
import { FIRE, play, put, quietGame } from './small-sky';

const pointing = (world) => forwardOf(vector(), world.components.Pose.rotation[world.player]);
const swing = (yaw, pitch) => ({ yaw: angleSteps(yaw), pitch: angleSteps(pitch) });

test.each([
  ['up', swing(0, 0.3), 1, 1],
  ['down', swing(0, -0.3), 1, -1],
  ['left', swing(-0.3, 0), 0, 1],
  ['right', swing(0.3, 0), 0, -1],
])('the gun swings %s, and fires exactly where it then points', (_, turn, axis, sign) => {
  const world = quietGame();
  const [{ direction }] = only('beamed', play(world, 1, { ...turn, ...FIRE }));
  expect(pointing(world)[axis]).toBeCloseTo(sign * Math.sin(0.3), 3);
  expect(vec3.distance(direction, pointing(world))).toBeLessThan(1e-6);
});

test('the ray bursts exactly the asteroids that a march along it touches, for a point each', () => {
  const anyRock = fc.tuple(anyPoint(14), within(-100, 380), fc.constantFrom(...RADII));
  let [hits, misses] = [0, 0];
  always(
    [within(-0.6, 0.6), within(-0.4, 0.4), fc.array(anyRock, { minLength: 6, maxLength: 12 })],
    (yaw, pitch, rocks) => {
      const world = quietGame();
      world.components.Health.safeUntilTick[world.player] = 1e9;
      play(world, 1, swing(yaw, pitch));
      const direction = pointing(world);
      const placed = rocks.map(([offset, along, radius]) => {
        const at = vec3.scaleAndAdd(vector(), offset, direction, along);
        let gap = Infinity;
        for (let step = 0; step < 420; step += 0.25)
          gap = Math.min(gap, vec3.distance(at, vec3.scale(vector(), direction, step)));
        return { rock: put(world, asteroid('probe', radius), at), gap: gap - radius };
      });
      const killed = only('killed', play(world, 1, FIRE)).map(({ entity }) => entity);
      for (const { rock, gap } of placed) {
        const clearance = gap - ship.weapon.shots[0].radius;
        if (Math.abs(clearance) > 0.01) expect(killed.includes(rock)).toBe(clearance < 0);
        if (clearance < 0) hits += 1;
        else misses += 1;
      }
      expect(world.score).toBe(killed.length);
    },
    50,
  );
  expect(Math.min(hits, misses)).toBeGreaterThan(20);
});

test('the ray runs to infinity, through everything on the way', () => {
  const world = quietGame();
  for (const distance of [50, 300, 100_000]) put(world, asteroid('cone', 5), [0, 0, distance]);
  play(world, 1, FIRE);
  expect(world.score).toBe(3);
});

test('in Classic the gun fires only when asked, and never overheats', () => {
  const world = quietGame();
  expect(only('beamed', play(world, 30))).toEqual([]);
  expect(only('beamed', play(world, ticksIn(10), FIRE))).toHaveLength(ticksIn(10) / ship.weapon.reloadTicks);
});
