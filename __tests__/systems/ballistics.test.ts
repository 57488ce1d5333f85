import { hasComponent } from 'bitecs';
import { vec3 } from '../../src/math/vector';
import { spawn } from '../../src/sim/spawn';
import { ticksIn } from '../../src/sim/time';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { always, anyPoint, only, positionOf, runTicks, speedOf, tinyWorld, within } from '../sim/tiny-worlds';

const stone = {
  name: 'stone',
  side: 'neutral',
  radius: 0.8,
  atWall: 'bounce',
  motor: { kind: 'ballistic', gravity: 20 },
};

/** A plane through the origin that rises by so much for each unit of x and of z. */
function slope(riseX, riseZ, waterLevel = -1000) {
  const heightAt = (x, z) => riseX * x + riseZ * z;
  const corners = [
    [-500, -500],
    [0, 500],
    [500, -500],
  ].flatMap(([x, z]) => [x, heightAt(x, z), z]);
  const space = meshSpace(
    indexMesh({ positions: Float32Array.from(corners), indices: Uint32Array.of(0, 1, 2) }),
  );
  return tinyWorld({ space, land: { heightAt, waterLevel, flockRadius: 100, ceiling: 50 } });
}

const isResting = (world, entity) => hasComponent(world, entity, world.components.Resting);
const rises = [within(-1, 1), within(-1, 1)];

test('what is dropped rebounds downhill, and slower than it came', () => {
  always(
    rises,
    (riseX, riseZ) => {
      const world = slope(riseX, riseZ);
      const one = spawn(world, stone, { at: [0, 10, 0] });
      let fallSpeed = 0;
      do fallSpeed = speedOf(world, one);
      while (runTicks(world, 1).length === 0);
      const [x, y, z] = world.components.Motion.velocity[one];
      expect(x * riseZ - z * riseX).toBeCloseTo(0, 3);
      expect(-(x * riseX + z * riseZ)).toBeGreaterThanOrEqual(riseX * riseX + riseZ * riseZ);
      expect(vec3.dot([x, y, z], [-riseX, 1, -riseZ])).toBeGreaterThan(0);
      expect(speedOf(world, one)).toBeLessThan(0.75 * fallSpeed);
    },
    30,
  );
});

test('bounces die away on any slope, until it lies on the ground and no longer spins', () => {
  always(
    [...rises, anyPoint(15)],
    (riseX, riseZ, velocity) => {
      const world = slope(riseX, riseZ);
      const one = spawn(world, stone, { at: [0, 20, 0], velocity, spin: [3, 2, 1] });
      const speeds = only('hitWall', runTicks(world, ticksIn(15))).map(({ speed }) => speed);
      expect(speeds.length).toBeGreaterThan(2);
      expect(speeds[1]).toBeLessThan(speeds[0]);
      expect(speeds[2]).toBeLessThan(speeds[1]);
      expect(isResting(world, one)).toBe(true);
      expect(world.level.space.clearance(positionOf(world, one), 10)).toBeCloseTo(stone.radius, 1);

      const pose = () => [...positionOf(world, one), ...world.components.Pose.rotation[one]];
      const before = pose();
      expect(runTicks(world, 10)).toEqual([]);
      expect(pose()).toEqual(before);
    },
    20,
  );
});

test('on water of any depth it splashes once, and floats or grounds to rest', () => {
  always(
    [within(0.05, 4), anyPoint(15)],
    (depth, velocity) => {
      const world = slope(0, 0, depth);
      const one = spawn(world, stone, { at: [0, 30, 0], velocity, spin: [3, 2, 1] });
      expect(only('splashed', runTicks(world, ticksIn(12))).map(({ at }) => at[1])).toEqual([depth]);
      expect(isResting(world, one)).toBe(true);
      expect(Math.abs(positionOf(world, one)[1] - Math.max(depth, stone.radius))).toBeLessThan(0.06);
    },
    30,
  );
});
