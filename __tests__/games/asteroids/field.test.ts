import fc from 'fast-check';
import { asteroid, RADII, SHAPES, ship } from '../../../src/games/asteroids/archetypes';
import {
  FIELD_DEPTH,
  IN_VIEW,
  isOnCourse,
  secondsToImpact,
  sendPast,
  threatsIn,
} from '../../../src/games/asteroids/rules/courses';
import { sendSalvo, weatherNow } from '../../../src/games/asteroids/rules/field';
import { classicWeather, MODES, WAVE_SECONDS, WAVES } from '../../../src/games/asteroids/waves';
import { vec3, vector } from '../../../src/math/vector';
import { archetypeOf } from '../../../src/sim/entities';
import { DIFFICULTIES } from '../../../src/sim/setup';
import { TICK_SECONDS, ticksIn } from '../../../src/sim/time';
import { always, only, positionOf, speedOf } from '../../sim/tiny-worlds';
import {
  asteroidsIn,
  clearSky,
  makeSafe,
  newGame,
  play,
  playOut,
  put,
  quietGame,
  shoot,
  skipTo,
} from './small-sky';

const anySeed = fc.integer({ min: 0, max: 1e9 });
const velocityOf = (world, entity) => world.components.Motion.velocity[entity];
const kinds = (values) => new Set(values.map(String)).size;

/** The point of an asteroid's whole line that is nearest to the ship. */
function nearestPoint(world, entity) {
  const [at, velocity] = [positionOf(world, entity), velocityOf(world, entity)];
  return vec3.scaleAndAdd(vector(), at, velocity, -vec3.dot(at, velocity) / vec3.squaredLength(velocity));
}

describe('asteroids', () => {
  test('come toward the ship in straight lines, tumbling', () => {
    const world = quietGame();
    const rock = sendPast(world, asteroid('cone', 5), 5);
    const expected = vec3.scaleAndAdd(vector(), positionOf(world, rock), velocityOf(world, rock), 2);
    const facing = [...world.components.Pose.rotation[rock]];
    play(world, ticksIn(2));
    expect(vec3.distance(positionOf(world, rock), expected)).toBeLessThan(0.01);
    expect(vec3.length(expected)).toBeLessThan(0.7 * FIELD_DEPTH);
    expect([...world.components.Pose.rotation[rock]]).not.toEqual(facing);
  });

  test('vary in shape, size, speed, angle and axis, and pass on every side', () => {
    always(
      [anySeed],
      (seed) => {
        const world = newGame({ seed });
        const rocks = asteroidsIn(world);
        const each = (read) => kinds(rocks.map((rock) => read(world, rock)));
        const unit = (direction) => vec3.normalize(vector(), direction);
        expect(each((_, rock) => archetypeOf(world, rock).name)).toBeGreaterThan(SHAPES.length / 2);
        expect(each((_, rock) => archetypeOf(world, rock).radius)).toBeGreaterThan(RADII.length / 2);
        expect(each((_, rock) => Math.round(speedOf(world, rock)))).toBeGreaterThan(rocks.length / 3);
        expect(each((_, rock) => unit(velocityOf(world, rock)))).toBe(rocks.length);
        expect(each((_, rock) => unit(world.components.Spin.rate[rock]))).toBe(rocks.length);
        expect(each((_, rock) => [0, 1].map((axis) => nearestPoint(world, rock)[axis] > 0))).toBe(4);
      },
      8,
    );
  });

  test('include cylinders, cones, dodecahedrons, teapots and a few more', () => {
    const seen = only('passed', play(quietGame(), ticksIn(25))).map(({ archetype }) => archetype.name);
    expect(seen).toEqual(expect.arrayContaining(['cylinder', 'cone', 'dodecahedron', 'teapot']));
    expect(kinds(seen)).toBeGreaterThanOrEqual(7);
  });

  test('cross the field in about five seconds', () => {
    const world = quietGame();
    play(world, 30);
    const seconds = asteroidsIn(world).map((rock) => FIELD_DEPTH / speedOf(world, rock));
    expect(Math.min(...seconds)).toBeGreaterThan(4);
    expect(Math.max(...seconds)).toBeLessThan(6.5);
  });

  test.each([
    ['has passed', (world) => play(world, 1)],
    ['is shot', shoot],
  ])('one that %s is recycled far away', (_, remove) => {
    const world = quietGame();
    const { serial } = world.components.Identity;
    const rock = put(
      world,
      asteroid('cone', 5),
      [40, 0, 30],
      [0, 0, remove === shoot ? 0 : -40 / TICK_SECONDS],
    );
    const old = serial[rock];
    while (asteroidsIn(world).length < weatherNow(world).crowd) put(world, asteroid('cone', 5), [0, 99, 9]);
    const spawned = world.spawned;
    remove(world, rock);
    const rocks = asteroidsIn(world);
    const fresh = rocks.filter((entity) => serial[entity] > spawned);
    expect(rocks.map((entity) => serial[entity])).not.toContain(old);
    expect(fresh.map((entity) => Math.round(vec3.length(positionOf(world, entity))))).toEqual([FIELD_DEPTH]);
  });

  test('that are sent to miss never hit, in any weather', () => {
    always(
      [anySeed, fc.constantFrom(...MODES), fc.nat(WAVES.length - 1)],
      (seed, mode, wave) => {
        const world = newGame({ seed, mode });
        skipTo(world, wave * WAVE_SECONDS);
        world.state.nextSalvoTick = Infinity;
        expect(only('hurt', play(world, ticksIn(6)))).toEqual([]);
        expect(threatsIn(world)).toEqual([]);
        for (const rock of asteroidsIn(world)) {
          const reach = ship.radius + archetypeOf(world, rock).radius;
          expect(vec3.length(nearestPoint(world, rock))).toBeGreaterThan(reach);
        }
      },
      12,
    );
  });
});

describe('threats', () => {
  test('start in view and within reach, and each leaves time to be shot after the one before', () => {
    always(
      [anySeed, fc.constantFrom(...MODES), fc.constantFrom(...DIFFICULTIES), fc.nat(5)],
      (seed, mode, difficulty, step) => {
        const world = newGame({ seed, mode, difficulty });
        skipTo(world, mode === 'storm' ? step * WAVE_SECONDS : step * 600);
        clearSky(world);
        sendSalvo(world, weatherNow(world).salvoSize);
        sendSalvo(world, weatherNow(world).salvoSize);
        const threats = threatsIn(world);
        expect(threats).toHaveLength(2 * weatherNow(world).salvoSize);
        expect(secondsToImpact(world, threats[0])).toBeGreaterThan(2);

        let before = 0;
        for (const threat of threats) {
          const [x, y, z] = positionOf(world, threat);
          const pitch = Math.atan2(y, Math.hypot(x, z));
          expect(Math.abs(Math.atan2(x, z))).toBeLessThanOrEqual(IN_VIEW.across);
          expect(pitch).toBeLessThanOrEqual(IN_VIEW.above);
          expect(pitch).toBeGreaterThanOrEqual(-IN_VIEW.below);
          expect(Math.atan2(Math.hypot(x, y), z)).toBeLessThan(ship.motor.reach);
          const firing = archetypeOf(world, threat).health * ship.weapon.reloadTicks * TICK_SECONDS;
          expect(secondsToImpact(world, threat) - before).toBeGreaterThan(firing);
          before = secondsToImpact(world, threat);
        }
      },
      40,
    );
  });

  test('come now and then, and are exactly what strikes the ship', () => {
    const events = play(makeSafe(newGame()), ticksIn(40));
    const sent = only('threat', events).filter(({ tick }) => tick < ticksIn(30));
    const struck = only('deflected', events);
    expect(sent.length).toBeGreaterThanOrEqual(3);
    expect(sent.length).toBeLessThan(only('passed', events).length / 10);
    expect(struck.length).toBeGreaterThanOrEqual(sent.length);
    expect(struck.length).toBeLessThanOrEqual(only('threat', events).length);
  });

  test('one hit ends Classic, when it was foretold', () => {
    const world = quietGame();
    sendSalvo(world, 1);
    const [threat] = threatsIn(world);
    const [{ name }, due] = [archetypeOf(world, threat), ticksIn(secondsToImpact(world, threat))];
    playOut(world, 10);
    expect([world.outcome, world.causeOfDeath]).toEqual(['lost', name]);
    expect(Math.abs(world.tick - due)).toBeLessThanOrEqual(1);
  });

  test.each([
    [-0.05, 'lost'],
    [0.05, 'running'],
  ])('spheres are swept: one that flashes by with a gap of %d leaves the game %s', (gap, outcome) => {
    const world = quietGame();
    const rock = put(
      world,
      asteroid('cone', 5),
      [ship.radius + 5 + gap, 0, 100],
      [0, 0, -200 / TICK_SECONDS],
    );
    expect(isOnCourse(world, rock)).toBe(outcome === 'lost');
    play(world, 1);
    expect(world.outcome).toBe(outcome);
  });
});

describe('Classic', () => {
  test('grows slowly harder', () => {
    const [first, soon, late] = [0, 10, 300].map(classicWeather);
    expect(soon.salvoSeconds / first.salvoSeconds).toBeGreaterThan(0.9);
    expect(late.salvoSeconds).toBeLessThan(soon.salvoSeconds);
    expect(late.crossingSeconds).toBeLessThan(soon.crossingSeconds);
    expect(late.salvoSize).toBeGreaterThan(soon.salvoSize);
    expect(late.crowd).toBeGreaterThan(soon.crowd);
  });

  test('is endless, with no giant, boulders or power-ups', () => {
    const world = makeSafe(quietGame());
    const events = [...skipTo(world, 3600), ...play(world, ticksIn(20))];
    expect(world.outcome).toBe('running');
    expect(only('giantWoke', events)).toEqual([]);
    expect(only('passed', events).every(({ archetype }) => archetype.health === 1)).toBe(true);
    expect(only('passed', events).every(({ archetype }) => SHAPES.includes(archetype.name))).toBe(true);
    expect(asteroidsIn(world)).toHaveLength(classicWeather(3600).crowd);
  });
});
