import fc from 'fast-check';
import {
  asteroid,
  boulder,
  giantTeapot,
  powerUp,
  SHARD_RADIUS,
} from '../../../src/games/asteroids/archetypes';
import { secondsToImpact, sendAtShip, sendPast, threatsIn } from '../../../src/games/asteroids/rules/courses';
import { formUp } from '../../../src/games/asteroids/rules/formations';
import { APPROACH, TEMPERS, WARNING_TICKS } from '../../../src/games/asteroids/rules/giant';
import { POWER_UP_TICKS, SHIELDS_RESTORED } from '../../../src/games/asteroids/rules/power-ups';
import { FLARE_TICKS, SPOTLESS_POINTS } from '../../../src/games/asteroids/rules/shields';
import { LEAST_SHARD_SECONDS, SHARDS } from '../../../src/games/asteroids/rules/splitting';
import { FINALE, TUNING, WAVE_SECONDS, WAVES } from '../../../src/games/asteroids/waves';
import { seededRandom } from '../../../src/math/random';
import { vec3 } from '../../../src/math/vector';
import { archetypeOf, resolve } from '../../../src/sim/entities';
import { DIFFICULTIES } from '../../../src/sim/setup';
import { ticksIn } from '../../../src/sim/time';
import { always, healthOf, only, positionOf, within } from '../../sim/tiny-worlds';
import {
  aim,
  FIRE,
  flying,
  makeSafe,
  newGame,
  play,
  playOut,
  put,
  quietGame,
  shoot,
  shootDown,
  skipTo,
} from './small-sky';

const FINALE_SECONDS = WAVES.length * WAVE_SECONDS;
const quietStorm = (choices) => quietGame({ mode: 'storm', ...choices });
const shardsIn = (world) => flying(world).filter((rock) => archetypeOf(world, rock).radius === SHARD_RADIUS);
const take = (world, gift) => shoot(world, put(world, powerUp(gift), [0, 0, 100]));

function ram(world, ticks = FLARE_TICKS) {
  put(world, asteroid('cone', 5), [0, 0, 6]);
  return play(world, ticks);
}

test('each wave comes on time with its own shapes and one power-up, and then the giant', () => {
  const world = makeSafe(newGame({ mode: 'storm' }));
  const events = play(world, ticksIn(FINALE_SECONDS) + 1);
  const starts = [...only('wave', events), ...only('giantWoke', events)].map(({ tick }) => tick);
  expect(starts).toEqual(WAVES.map((_, index) => ticksIn((index + 1) * WAVE_SECONDS)));
  WAVES.forEach(({ shapes, gift }, index) => {
    const during = events.filter(({ tick }) => Math.floor(tick / ticksIn(WAVE_SECONDS)) === index);
    const names = (list) => list.map(({ archetype }) => archetype.name);
    expect(only('threat', during).length).toBeGreaterThan(3);
    expect(shapes).toEqual(expect.arrayContaining(names(only('threat', during))));
    expect(names(only('passed', during).filter(({ archetype }) => !archetype.harm))).toEqual([gift]);
  });
});

test.each(DIFFICULTIES)('on %s each shield takes one hit, and the next is the end', (difficulty) => {
  const world = quietStorm({ difficulty });
  for (let hit = 0; hit < TUNING[difficulty].shields; hit++) ram(world);
  expect(world.outcome).toBe('running');
  ram(world);
  expect(world.outcome).toBe('lost');
});

test('a breaking shield turns away what follows for a moment, and frees a jammed gun', () => {
  const world = quietStorm();
  play(world, ticksIn(4), FIRE);
  const full = healthOf(world, world.player);
  expect(only('cooled', ram(world, FLARE_TICKS - 1))).toHaveLength(1);
  expect(only('deflected', ram(world, 1))).toHaveLength(1);
  expect(healthOf(world, world.player)).toBe(full - 1);
  ram(world, 1);
  expect(healthOf(world, world.player)).toBe(full - 2);
});

test('only a wave without a hit earns the bonus', () => {
  const world = quietStorm();
  ram(world);
  skipTo(world, WAVE_SECONDS);
  expect(world.score).toBe(0);
  skipTo(world, 2 * WAVE_SECONDS);
  expect(world.score).toBe(SPOTLESS_POINTS);
});

test('a ring is evenly spaced, a zigzag crosses the view, and a spiral closes in', () => {
  always([fc.nat()], (seed) => {
    const world = { random: seededRandom(seed) };
    const steps = (points) => points.slice(1).map((at, rank) => vec3.subtract([], at, points[rank]));
    const gaps = steps(formUp(world, 8, 'ring')).map(vec3.length);
    expect(Math.max(...gaps) / Math.min(...gaps)).toBeLessThan(1.25);
    const zigzag = steps(formUp(world, 4, 'zigzag'));
    expect(new Set(zigzag.map(([across]) => Math.sign(across))).size).toBe(1);
    expect(zigzag.map(([, up]) => Math.sign(up))).toEqual([-1, 1, -1]);
    const spiral = steps(formUp(world, 5, 'spiral')).map(vec3.length);
    expect(spiral.at(-1)).toBeLessThan(0.7 * spiral[0]);
  });
});

test('the gun overheats if the trigger is held, and not if it is paced', () => {
  expect(only('overheated', play(quietStorm(), ticksIn(5), FIRE))).toHaveLength(1);
  const world = quietStorm();
  const paced = Array.from({ length: 20 }, () => [...play(world, 1, FIRE), ...play(world, 29)]).flat();
  expect(only('beamed', paced)).toHaveLength(20);
  expect(only('overheated', paced)).toEqual([]);
});

describe('power-ups', () => {
  test('are taken by shooting them, and score nothing', () => {
    const world = quietStorm();
    expect(only('poweredUp', take(world, 'shield'))).toHaveLength(1);
    expect(world.score).toBe(0);
  });

  test('a shield mends, but never past full', () => {
    const world = quietStorm();
    const full = healthOf(world, world.player);
    for (let hit = 0; hit <= SHIELDS_RESTORED; hit++) ram(world);
    take(world, 'shield');
    expect(healthOf(world, world.player)).toBe(full - 1);
    take(world, 'shield');
    expect(healthOf(world, world.player)).toBe(full);
  });

  test('coolant keeps the gun cold until it wears off', () => {
    const world = quietStorm();
    take(world, 'coolant');
    aim(world, [1, 0, 0.6]);
    expect(only('overheated', play(world, POWER_UP_TICKS, FIRE))).toEqual([]);
    expect(only('overheated', play(world, ticksIn(5), FIRE))).toHaveLength(1);
  });

  test('overdrive makes the ray wider and stronger until it wears off', () => {
    const world = quietStorm();
    const damageToNearMiss = () => {
      const rock = put(world, boulder('teapot'), [18, 0, 100]);
      aim(world, [0, 0, 1]);
      play(world, 1, FIRE);
      return boulder('teapot').health - healthOf(world, rock);
    };
    take(world, 'overdrive');
    play(world, POWER_UP_TICKS - 2);
    expect(damageToNearMiss()).toBe(2);
    play(world, 30);
    expect(damageToNearMiss()).toBe(0);
  });
});

describe('a big asteroid', () => {
  test('takes several hits, and splits into small ones of its shape that do not split again', () => {
    const world = quietStorm();
    const rock = put(world, boulder('teapot'), [60, 0, 200], [0, 0, -60]);
    for (let hit = 1; hit < boulder('teapot').health; hit++) shoot(world, rock);
    expect(shardsIn(world)).toEqual([]);
    shoot(world, rock);
    expect(shardsIn(world).map((shard) => archetypeOf(world, shard).name)).toEqual(
      Array(SHARDS).fill('teapot'),
    );
    shoot(world, shardsIn(world)[0]);
    expect(shardsIn(world).length).toBeLessThan(SHARDS);
  });

  test.each([150, 60])(
    'on course and broken %d away leaves one threat, with time to shoot it',
    (distance) => {
      const world = quietStorm();
      sendAtShip(world, boulder('teapot'), 1, [0, 0, distance]);
      shootDown(world, threatsIn(world)[0]);
      expect(shardsIn(world)).toHaveLength(SHARDS);
      expect(threatsIn(world)).toHaveLength(1);
      expect(secondsToImpact(world, threatsIn(world)[0])).toBeGreaterThan(LEAST_SHARD_SECONDS - 0.01);
    },
  );

  test('broken at the last moment still splits, and leaves no threat', () => {
    const world = quietStorm();
    shootDown(world, put(world, boulder('teapot'), [0, 0, 20], [0, 0, -60]));
    expect(shardsIn(world)).toHaveLength(SHARDS);
    expect(threatsIn(world)).toEqual([]);
  });

  test('that would have missed leaves shards that all miss, and are all recycled', () => {
    always(
      [fc.nat(), within(0.6, 0.88)],
      (seed, shareFlown) => {
        const world = quietStorm({ seed });
        const rock = sendPast(world, boulder('teapot'), 5);
        const at = positionOf(world, rock);
        vec3.scaleAndAdd(at, at, world.components.Motion.velocity[rock], 5 * shareFlown);
        fc.pre(at[2] > Math.hypot(at[0], at[1]) / 1.5);
        shootDown(world, rock);
        expect(threatsIn(world)).toEqual([]);
        const shards = shardsIn(world);
        expect(shards).toHaveLength(SHARDS);
        for (const shard of shards) {
          const closing = -world.components.Motion.velocity[shard][2];
          expect(closing).toBeGreaterThan(0);
          expect((positionOf(world, shard)[2] + SHARD_RADIUS) / closing).toBeLessThan(10);
        }
      },
      60,
    );
  });
});

describe('the giant teapot', () => {
  function finale(choices) {
    const world = quietStorm(choices);
    skipTo(world, FINALE_SECONDS);
    return [world, resolve(world, world.state.giant)];
  }

  test('warns before each salvo that it pours, and nothing else threatens', () => {
    const [world] = finale();
    const events = play(makeSafe(world), ticksIn(15));
    const pours = only('giantPoured', events).map(({ tick }) => tick);
    const warnings = only('giantWarned', events).map(({ tick }) => tick + WARNING_TICKS);
    expect(pours.length).toBeGreaterThan(1);
    expect(warnings.slice(0, pours.length)).toEqual(pours);
    expect(only('threat', events)).toHaveLength(pours.length * FINALE.salvoSize);
  });

  test('cracks as each third of its health goes, and pours one more for each crack', () => {
    const [world, giant] = finale();
    makeSafe(world);
    const third = TUNING.normal.giantHealth / TEMPERS;
    for (const cracks of [1, 2]) {
      world.components.Health.left[giant] = Math.floor((TEMPERS - cracks) * third) + 2;
      expect(only('giantCracked', shoot(world, giant))).toEqual([]);
      expect(only('giantCracked', shoot(world, giant))).toHaveLength(1);
      world.state.nextSalvoTick = world.tick;
      expect(only('threat', play(world, 1))).toHaveLength(FINALE.salvoSize + cracks);
    }
  });

  test.each(DIFFICULTIES)('on %s its last hit wins the game', (difficulty) => {
    const [world, giant] = finale({ difficulty });
    expect(healthOf(world, giant)).toBe(TUNING[difficulty].giantHealth);
    shoot(world, giant);
    expect(world.outcome).toBe('running');
    shootDown(world, giant);
    expect(world.outcome).toBe('won');
    expect(world.score).toBeGreaterThanOrEqual(giantTeapot.points);
  });

  test('ends the game through full shields if it is left to arrive', () => {
    const [world] = finale();
    world.state.nextSalvoTick = 1e9;
    playOut(world, APPROACH.seconds);
    expect([world.outcome, world.causeOfDeath]).toEqual(['lost', giantTeapot.name]);
    expect(world.tick).toBeGreaterThan(ticksIn(APPROACH.seconds / 2));
  });
});
