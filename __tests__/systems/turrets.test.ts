import fc from 'fast-check';
import { forwardOf } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { angleSteps, FIRE_BUTTON } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { ticksIn } from '../../src/sim/time';
import {
  addPlayer,
  always,
  anyDirection,
  BLOCK,
  ball,
  blockLevel,
  bullet,
  healthOf,
  hull,
  only,
  positionOf,
  runTicks,
  tinyWorld,
  within,
} from '../sim/tiny-worlds';

const REACH = 1;
const FIRE = { buttons: FIRE_BUTTON };
const laser = { shots: [bullet], shotSpeed: Infinity, reloadTicks: 10 };
const turret = { ...hull, motor: { kind: 'turret', reach: REACH }, weapon: laser };
const heat = { eachShot: 0.4, lostEachSecond: 0.5 };

function withTurret(archetype = turret, level = undefined) {
  const world = tinyWorld(level);
  addPlayer(world, archetype);
  return world;
}
const turned = (world, entity, axis) =>
  vec3.transformQuat(vector(), axis, world.components.Pose.rotation[entity]);

describe('a turret', () => {
  test('stays upright, in place and within its reach, however it is driven', () => {
    always(
      [fc.array(fc.tuple(within(-3, 3), within(-3, 3)), { minLength: 1 })],
      (turns) => {
        const world = withTurret();
        for (const [yaw, pitch] of turns) {
          runTicks(world, 1, { yaw: angleSteps(yaw), pitch: angleSteps(pitch), roll: 999, surge: 127 });
          expect(turned(world, world.player, [0, 0, 1])[2]).toBeGreaterThan(Math.cos(REACH) - 1e-5);
          expect(turned(world, world.player, [1, 0, 0])[1]).toBeCloseTo(0, 4);
        }
        expect(vec3.length(positionOf(world, world.player))).toBe(0);
      },
      40,
    );
  });

  test.each([
    [0.5, 0.5],
    [1.4, REACH],
  ])('asked to swing %d radians, swings %d at once', (asked, swung) => {
    const world = withTurret();
    runTicks(world, 1, { pitch: angleSteps(asked) });
    expect(forwardOf(vector(), world.components.Pose.rotation[world.player])[1]).toBeCloseTo(
      Math.sin(swung),
      3,
    );
  });
});

describe('a beam', () => {
  test('strikes every opponent along it at once, and no friend, near miss or thing behind', () => {
    const world = withTurret();
    const reach = ball.radius + bullet.radius;
    const struck = [
      [0, 0, 10],
      [reach - 0.01, 0, 20],
      [0, 0, 9000],
    ].map((at) => spawn(world, ball, { at }));
    spawn(world, ball, { at: [reach + 0.01, 0, 30] });
    spawn(world, ball, { at: [0, 0, -10] });
    spawn(world, hull, { at: [0, 0, 5] });
    const events = runTicks(world, 1, FIRE);
    expect(
      only('hurt', events)
        .map(({ entity }) => entity)
        .sort(),
    ).toEqual(struck.sort());
    expect(only('beamed', events)).toHaveLength(1);
    expect(only('fired', events)).toEqual([]);
  });

  test('stops at a wall', () => {
    const world = withTurret(
      turret,
      blockLevel([
        [0, 0, 0],
        [0, 0, 2],
      ]),
    );
    const [near, far] = [5, 2 * BLOCK].map((z) => spawn(world, ball, { at: [0, 0, z] }));
    runTicks(world, 1, FIRE);
    expect([healthOf(world, near), healthOf(world, far)]).toEqual([ball.health - 1, ball.health]);
  });
});

describe('heat', () => {
  const hotGun = () => withTurret({ ...turret, weapon: { ...laser, heat } });

  test('jams a gun at its limit, which then fires nothing until it is cold', () => {
    const events = runTicks(hotGun(), ticksIn(2.5), FIRE);
    const [[jammed], [cooled]] = [only('overheated', events), only('cooled', events)];
    expect(
      only('beamed', events)
        .map(({ tick }) => tick)
        .slice(0, 4),
    ).toEqual([0, 10, 20, cooled.tick]);
    expect(jammed.tick).toBe(20);
    expect(Math.abs(cooled.tick - jammed.tick - ticksIn(1 / heat.lostEachSecond))).toBeLessThanOrEqual(1);
  });

  test('drains steadily to nothing, with no event if the gun never jammed', () => {
    const world = hotGun();
    runTicks(world, 1, FIRE);
    runTicks(world, ticksIn(0.5));
    expect(world.components.Gun.heat[world.player]).toBeCloseTo(heat.eachShot - heat.lostEachSecond / 2);
    expect(only('cooled', runTicks(world, ticksIn(1)))).toEqual([]);
    expect(world.components.Gun.heat[world.player]).toBe(0);
  });

  test('never troubles a gun that has none', () => {
    expect(only('beamed', runTicks(withTurret(), 200, FIRE))).toHaveLength(200 / laser.reloadTicks);
  });
});

describe('tumbling', () => {
  test('turns a thing about its own axis at its own rate', () => {
    always(
      [anyDirection, within(0, 3)],
      (axis, rate) => {
        const world = tinyWorld();
        const rock = spawn(world, ball, { at: [0, 0, 0], spin: vec3.scale(vector(), axis, rate) });
        const across = vec3.cross(vector(), axis, Math.abs(axis[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0]);
        vec3.normalize(across, across);
        runTicks(world, ticksIn(0.5));
        expect(vec3.distance(turned(world, rock, axis), axis)).toBeLessThan(1e-4);
        const swept = vec3.cross(vector(), across, turned(world, rock, across));
        expect(vec3.dot(swept, axis)).toBeCloseTo(Math.sin(rate / 2), 3);
      },
      30,
    );
  });
});
