import { BOUNDS } from '../../../src/formats/terrain/arena';
import { BURST_RADIUS, blunderbuss, drake, gatling, hunter } from '../../../src/games/mallard/archetypes';
import { surfaceAt } from '../../../src/games/mallard/marsh';
import { forwardOf, lookAlong, rotation } from '../../../src/math/rotation';
import { RIGHT, vec3, vector } from '../../../src/math/vector';
import {
  angleSteps,
  FIRE_BUTTON,
  FULL_THRUST,
  LAST_WEAPON_BUTTON,
  NEXT_WEAPON_BUTTON,
  WEAPON_BUTTONS,
} from '../../../src/sim/command';
import { place } from '../../../src/sim/spawn';
import { only, positionOf } from '../../sim/tiny-worlds';
import { emptySky, newGame, play, putAhead } from './small-marsh';

const FIRE = { buttons: FIRE_BUTTON };
const aimOf = (world) => forwardOf(vector(), world.components.Pose.rotation[world.player]);
/** A duck that stays where it is put, so that a test can aim at it. */
const decoy = { ...drake, motor: undefined };

describe('moving', () => {
  test.each([
    ['forward', { surge: FULL_THRUST }, [0, 0, 1]],
    ['right', { sway: FULL_THRUST }, RIGHT],
    ['up', { heave: FULL_THRUST }, [0, 1, 0]],
  ])('%s is the same way wherever the gun is tilted', (_, command, way) => {
    const world = emptySky();
    place(world, world.player, { at: [0, 40, 0], facing: lookAlong(rotation(), [0, 1, 1]) });
    play(world, 30, command);
    const moved = vec3.subtract(vector(), positionOf(world, world.player), [0, 40, 0]);
    expect(vec3.distance(vec3.normalize(moved, moved), way)).toBeLessThan(1e-6);
  });

  test('the ground and the water are solid, and the marsh has bounds', () => {
    const world = emptySky();
    const here = positionOf(world, world.player);
    for (let tick = 0; tick < 1200; tick++) {
      play(world, 1, { surge: FULL_THRUST, heave: -FULL_THRUST });
      expect(here[1] - surfaceAt(world.level, here[0], here[2])).toBeGreaterThan(hunter.radius - 0.01);
    }
    expect(Math.hypot(here[0], here[2])).toBeLessThan(BOUNDS.radius + 3);
    play(world, 500, { heave: FULL_THRUST });
    expect(here[1]).toBeCloseTo(world.level.land.waterLevel + BOUNDS.height, 3);
  });

  test.each([0.05, 1])(
    'looking up by %f a tick stops at straight up, and does not tip over, with the horizon level',
    (radians) => {
      const world = emptySky();
      play(world, 60, { pitch: angleSteps(radians) });
      expect(aimOf(world)[1]).toBeGreaterThan(0.99);
      play(world, 1, { pitch: -900 });
      expect(aimOf(world)[2]).toBeGreaterThan(0);
      play(world, 10, { yaw: 900, pitch: -900 });
      expect(
        vec3.transformQuat(vector(), RIGHT, world.components.Pose.rotation[world.player])[1],
      ).toBeCloseTo(0, 9);
    },
  );
});

describe('weapons', () => {
  test('the number keys choose one, and the wheel goes round them both ways', () => {
    const world = emptySky();
    const choices = [WEAPON_BUTTONS[2], NEXT_WEAPON_BUTTON, LAST_WEAPON_BUTTON, LAST_WEAPON_BUTTON].map(
      (buttons) => {
        play(world, 1, { buttons });
        return world.components.Gun.choice[world.player];
      },
    );
    expect(choices).toEqual([2, 0, 2, 1]);
  });

  test('the Gatling gun never runs out', () => {
    expect(only('beamed', play(emptySky(), 1800, FIRE))).toHaveLength(
      (1800 / gatling.reloadTicks) * gatling.scatter.count,
    );
  });

  test.each([
    ['a Gatling bullet goes on through the first duck', 0, 2],
    ['a pellet stops in the first duck', 1, 1],
  ])('%s', (_, weapon, kills) => {
    const world = emptySky();
    const ducks = [1, 4].map((z) => putAhead(world, decoy, [0, 0, z]));
    const killed = only('killed', play(world, 1, { buttons: FIRE_BUTTON | WEAPON_BUTTONS[weapon] }));
    expect(new Set(killed.map(({ entity }) => entity))).toEqual(new Set(ducks.slice(0, kills)));
  });

  test("a bullet that passes through a duck's sphere, but not its triangles, misses", () => {
    const world = emptySky();
    putAhead(world, decoy, [0, -0.75, 3]);
    expect(only('killed', play(world, 1, FIRE))).toEqual([]);
  });

  test('the ground stops a bullet', () => {
    const world = newGame();
    const [x, y, z] = positionOf(world, world.player);
    place(world, world.player, { at: [x, y, z], facing: lookAlong(rotation(), [0, -1, 0.2]) });
    const buried = putAhead(world, { ...decoy, atWall: undefined }, [0, -10, 2]);
    const events = play(world, 1, FIRE);
    expect(only('beamed', events)[0].length).toBeLessThan(4);
    expect(only('killed', events).map(({ entity }) => entity)).not.toContain(buried);
  });

  test('the blunderbuss kills several across a cone, and nothing far off', () => {
    const world = emptySky();
    const near = [-1.2, 0, 1.2].map((x) => putAhead(world, decoy, [x, 0, 16]));
    putAhead(world, decoy, [0, 3, blunderbuss.scatter.range + 3]);
    const killed = only('killed', play(world, 1, { buttons: FIRE_BUTTON | WEAPON_BUTTONS[1] }));
    expect(killed.map(({ entity }) => entity).sort()).toEqual(near.sort());
  });

  test('a flak shell takes time to arrive, and kills all round where it bursts', () => {
    const world = emptySky();
    const ducks = [1, -BURST_RADIUS + 3, BURST_RADIUS + 8].map((x) =>
      putAhead(world, drake, [x, 0, 20], [0, 0, 11]),
    );
    play(world, 1, { buttons: FIRE_BUTTON | WEAPON_BUTTONS[2] });
    const killed = only('killed', play(world, 60));
    expect(killed.map(({ entity }) => entity).sort()).toEqual(ducks.slice(0, 2).sort());
    expect(killed[0].tick).toBeGreaterThan(15);
  });

  test.each([
    ['the gun', [8, 0, 0]],
    ['a bullet that whistles past', [2.5, 0, 45]],
  ])('ducks take fright at %s', (_, offset) => {
    const panicAfter = (command) => {
      const world = emptySky();
      const duck = putAhead(world, drake, offset, [0, 0, 11]);
      play(world, 10, command);
      return world.components.Flocker.panic[duck];
    };
    expect(panicAfter({})).toBe(0);
    expect(panicAfter(FIRE)).toBeGreaterThan(0.2);
  });
});
