import { drake, fallenDrake } from '../../../src/games/mallard/archetypes';
import { cheats } from '../../../src/games/mallard/cheats';
import { game } from '../../../src/games/mallard/game';
import { ROUNDS } from '../../../src/games/mallard/rounds';
import { quotaOf, SUMMARY_TICKS, secondsLeft } from '../../../src/games/mallard/rules/clock';
import { dogIn, FETCH_POINTS } from '../../../src/games/mallard/rules/dog';
import { ducksIn, fallenIn } from '../../../src/games/mallard/rules/ducks';
import { LAUGHABLE_TICKS, STREAK_STEP, STREAK_TICKS } from '../../../src/games/mallard/rules/scoring';
import { panelModel } from '../../../src/games/mallard/view/panel';
import { createViewpoint } from '../../../src/games/mallard/view/viewpoint';
import { copyOf, vec3 } from '../../../src/math/vector';
import { FIRE_BUTTON, FIRST_CHEAT, TOGGLE_CHEATS } from '../../../src/sim/command';
import { archetypeOf } from '../../../src/sim/entities';
import { readVariant } from '../../../src/sim/options';
import { select } from '../../../src/sim/select';
import { despawn } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { only, positionOf } from '../../sim/tiny-worlds';
import { emptySky, landscapes, newGame, play, putAhead, stage } from './small-marsh';

/** Shoots one duck straight ahead, and gives the points for it. */
function bag(world, distance = 5, speed = 0) {
  const before = world.score;
  world.components.Gun.power[world.player] = 2;
  putAhead(world, { ...drake, motor: undefined }, [0, 0, distance], [0, 0, speed]);
  play(world, 1, { buttons: FIRE_BUTTON });
  play(world, 2);
  return world.score - before;
}

function cheat(world, key) {
  if (!world.cheats.on) play(world, 1, { cheat: TOGGLE_CHEATS });
  play(world, 1, { cheat: FIRST_CHEAT + cheats.findIndex((candidate) => candidate.key === key) });
}

describe('scoring', () => {
  test('a farther duck, or a faster one, is worth more', () => {
    const plain = bag(emptySky());
    expect(bag(emptySky(), 40)).toBeGreaterThan(plain);
    expect(bag(emptySky(), 5, 20)).toBeGreaterThan(plain);
  });

  test('a streak multiplies the points, until it lapses', () => {
    const world = emptySky();
    const points = Array.from({ length: STREAK_STEP + 1 }, () => bag(world));
    expect(points.at(-1)).toBe(2 * points[0]);
    play(world, STREAK_TICKS);
    expect(bag(world)).toBe(points[0]);
  });

  test('a round cleared more accurately earns a bigger bonus, and shows its summary', () => {
    const [wasteful, exact] = [FIRE_BUTTON, 0].map((buttons) => {
      const world = emptySky();
      play(world, 90, { buttons });
      for (let duck = quotaOf(world); duck > 0; duck--) bag(world);
      return world;
    });
    expect(exact.state.tally.bonus).toBeGreaterThan(wasteful.state.tally.bonus);
    expect(panelModel(exact, 'hunter', {})).toMatchObject({
      banner: 'Round 1 cleared',
      objective: expect.stringContaining(`Bag ${quotaOf(exact)}, accuracy 100%`),
    });
    const banners = [0.3, 0.25, 0.25].map((share) => {
      play(exact, share * SUMMARY_TICKS);
      return panelModel(exact, 'hunter', {}).banner;
    });
    const { bestStreak, bonus } = exact.state.tally;
    expect(banners).toEqual([
      'Accuracy 100%',
      `Best streak ${bestStreak}`,
      `Bonus +${bonus.toLocaleString('en')}`,
    ]);
  });
});

describe('Rounds', () => {
  test('has growing flocks of both sexes over three landscapes, ends with 10,000, and can be won', () => {
    const world = newGame();
    const seen = ROUNDS.map(() => {
      const ducks = ducksIn(world);
      const found = {
        ducks: ducks.length,
        land: world.state.landscape,
        sexes: new Set(Array.from(ducks, (duck) => archetypeOf(world, duck))).size,
      };
      for (const duck of [...ducks]) despawn(world, duck);
      expect(world.outcome).toBe('running');
      world.state.tally.bag = quotaOf(world);
      play(world, 1 + SUMMARY_TICKS * (world.state.round < ROUNDS.length - 1));
      return found;
    });
    expect(seen.map(({ ducks }) => ducks)).toEqual(ROUNDS.map(({ ducks }) => ducks).sort((a, b) => a - b));
    expect(seen.at(-1)).toMatchObject({ ducks: 10_000, sexes: 2 });
    expect(new Set(seen.map(({ land }) => land)).size).toBe(3);
    expect(world.outcome).toBe('won');
  });

  test('is lost when the clock runs out, and the dog laughs', () => {
    const world = emptySky();
    play(world, ticksIn(ROUNDS[0].seconds));
    expect(world.outcome).toBe('running');
    expect(only('laughed', play(world, 1))).toHaveLength(1);
    expect(world.outcome).toBe('lost');
  });

  test('asks for more ducks on a harder setting', () => {
    const quotas = ['easy', 'normal', 'hard'].map((difficulty) => quotaOf(newGame({ difficulty })));
    expect(quotas[0]).toBeLessThan(quotas[1]);
    expect(quotas[1]).toBeLessThan(quotas[2]);
  });
});

describe('a free hunt', () => {
  test.each([0, 1, 2])(
    'has no clock, keeps up its flock, and keeps everything above ground in landscape %i',
    (seed) => {
      const world = newGame({ mode: 'free', ducks: 60, seed });
      const contains = stage.containment({ landscapes });
      for (const duck of [...ducksIn(world).slice(30)]) despawn(world, duck);
      world.components.Gun.power[world.player] = 2;
      for (let second = 0; second <= ROUNDS[0].seconds; second++) {
        play(world, 60, { buttons: FIRE_BUTTON, yaw: 60 });
        const all = select(world, [world.components.Pose]);
        expect(all.filter((entity) => !contains(positionOf(world, entity), world))).toHaveLength(0);
      }
      expect(world.outcome).toBe('running');
      expect(ducksIn(world).length).toBeGreaterThan(55);
    },
  );

  test('is chosen by asking for ducks, up to 50,000', () => {
    expect(readVariant({ ducks: '50000' }, game)).toEqual({ mode: 'free', ducks: 50_000 });
    expect(() => readVariant({ ducks: '50001' }, game)).toThrow('from 1 to 50000');
    expect(() => readVariant({ ducks: '5', mode: 'rounds' }, game)).toThrow('only in the mode free');
    expect(() => readVariant({ ducks: '5' }, { modes: [] })).toThrow('no ducks');
  });

  test('says so when the machine cannot keep up', () => {
    expect(panelModel(newGame({ mode: 'free', ducks: 9 }), 'hunter', { lagging: true }).banner).toContain(
      'cannot keep up',
    );
  });
});

describe('the dog', () => {
  test('fetches a duck once it has fallen', () => {
    const world = emptySky();
    bag(world, 25);
    expect(archetypeOf(world, fallenIn(world)[0]).motor).toBe(fallenDrake.motor);
    const events = play(world, ticksIn(25));
    expect(only('fetched', events)).toHaveLength(1);
    expect(only('scored', events)).toMatchObject([{ entity: dogIn(world), points: FETCH_POINTS }]);
  });

  test('fetches every duck in turn, even those that came to rest long before', () => {
    const world = emptySky();
    for (const x of [-6, 0, 6]) putAhead(world, fallenDrake, [x, -38, 22]);
    expect(only('fetched', play(world, ticksIn(19)))).toHaveLength(3);
  });

  test('laughs at a long burst that hits nothing, and not at one that does', () => {
    const world = emptySky();
    expect(only('laughed', play(world, LAUGHABLE_TICKS - 9, { buttons: FIRE_BUTTON }))).toEqual([]);
    play(world, 3);
    bag(world);
    expect(only('laughed', play(world, LAUGHABLE_TICKS - 9, { buttons: FIRE_BUTTON }))).toEqual([]);
    expect(only('laughed', play(world, 12, { buttons: FIRE_BUTTON }))).toHaveLength(1);
  });
});

test('the cheats add time, power, a duck and a flock, and warp to the last round', () => {
  const world = emptySky();
  for (const key of 'lpg') cheat(world, key);
  expect(secondsLeft(world)).toBeGreaterThan(ROUNDS[0].seconds + 20);
  expect(world.components.Gun.power[world.player]).toBe(2);
  expect(ducksIn(world)).toHaveLength(1);
  cheat(world, 'c');
  expect(ducksIn(world).length).toBeGreaterThan(100);
  cheat(world, 'h');
  expect(ducksIn(world)).toHaveLength(10_000);
});

test('the eye glides from the hunter to a duck, with no jump', () => {
  const world = newGame();
  const places = [];
  const viewpoint = createViewpoint({ look: (position) => places.push(copyOf(position)) }, world);
  const frame = { blend: 1, seconds: 1 / 60, clock: 0, bob: true };
  viewpoint.follow(frame);
  viewpoint.view = 'duck';
  for (let count = 0; count < 240; count++) viewpoint.follow(frame);

  const whole = vec3.distance(places[0], places.at(-1));
  const steps = places.slice(1).map((place, index) => vec3.distance(place, places[index]));
  expect(vec3.distance(places[0], positionOf(world, world.player))).toBeCloseTo(0, 6);
  expect(Math.max(...steps)).toBeLessThan(whole / 10);
  expect(
    Math.min(...Array.from(ducksIn(world), (duck) => vec3.distance(positionOf(world, duck), places.at(-1)))),
  ).toBeLessThan(5);
});
