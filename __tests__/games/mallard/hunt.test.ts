import { drake, fallenDrake } from '../../../src/games/mallard/archetypes';
import { cheats } from '../../../src/games/mallard/cheats';
import { game } from '../../../src/games/mallard/game';
import { surfaceAt } from '../../../src/games/mallard/marsh';
import { ROUNDS } from '../../../src/games/mallard/rounds';
import { BONUS, quotaOf, SUMMARY_TICKS, secondsLeft } from '../../../src/games/mallard/rules/clock';
import { dogIn, FETCH_POINTS } from '../../../src/games/mallard/rules/dog';
import { ducksIn, fallenIn } from '../../../src/games/mallard/rules/ducks';
import { FLUSH_TICKS } from '../../../src/games/mallard/rules/flushing';
import { GOLDEN, goldenDuckIn } from '../../../src/games/mallard/rules/golden-duck';
import { LAUGHABLE_TICKS, STREAK_STEP, STREAK_TICKS } from '../../../src/games/mallard/rules/scoring';
import { mistIn } from '../../../src/games/mallard/view/mist';
import { panelModel } from '../../../src/games/mallard/view/panel';
import { linesRevealed, sheetOf } from '../../../src/games/mallard/view/tally';
import { createViewpoint } from '../../../src/games/mallard/view/viewpoint';
import { copyOf, vec3 } from '../../../src/math/vector';
import { FIRE_BUTTON, FIRST_CHEAT, TOGGLE_CHEATS } from '../../../src/sim/command';
import { archetypeOf } from '../../../src/sim/entities';
import { readVariant } from '../../../src/sim/options';
import { select } from '../../../src/sim/select';
import { despawn, place } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { only, positionOf } from '../../sim/tiny-worlds';
import { emptySky, hunt, newGame, play, putAhead, stage } from './small-marsh';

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
    expect(panelModel(exact, 'hunter', {}).banner).toBe('Round 1 cleared');
    const spare = exact.state.tally.secondsToSpare;
    const points = (amount) => `+${amount.toLocaleString('en')}`;
    expect(spare).toBeGreaterThan(30);
    expect(sheetOf(exact).lines).toEqual([
      ['Bag', `${quotaOf(exact)}`, ''],
      ['Best streak', `${quotaOf(exact)}`, ''],
      ['Accuracy', '100%', points(BONUS.accuracy)],
      ['Time to spare', `${spare} s`, points(spare * BONUS.eachSecond)],
      ['Bonus', '', points(BONUS.accuracy + spare * BONUS.eachSecond)],
    ]);
    expect(linesRevealed(exact)).toBe(0);
    play(exact, SUMMARY_TICKS / 2);
    expect(linesRevealed(exact)).toBeGreaterThan(sheetOf(exact).lines.length);
  });
});

describe('Rounds', () => {
  test('has growing flocks of both sexes over three landscapes, ends with 10,000, and can be won', () => {
    const world = newGame();
    const seen = ROUNDS.map(() => {
      play(world, FLUSH_TICKS);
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

  function clear(world) {
    world.state.tally.bag = quotaOf(world);
    play(world, 1);
  }

  test('keeps the survivors, whose friends take off from the surface a few at a time', () => {
    const world = newGame();
    const { Identity } = world.components;
    const survivors = Array.from(ducksIn(world), (duck) => Identity.serial[duck]);
    clear(world);
    play(world, SUMMARY_TICKS + 1);
    const [old, fresh] = [true, false].map((wanted) =>
      [...ducksIn(world)].filter((duck) => survivors.includes(Identity.serial[duck]) === wanted),
    );
    expect(old).toHaveLength(survivors.length);
    expect(fresh.length).toBeGreaterThan(0);
    expect(fresh.length).toBeLessThan(ROUNDS[1].ducks / 20);
    for (const [x, y, z] of fresh.map((duck) => positionOf(world, duck)))
      expect(y - surfaceAt(world.level, x, z)).toBeLessThan(2);
    play(world, FLUSH_TICKS);
    expect(ducksIn(world)).toHaveLength(ROUNDS[1].ducks);
  });

  test('changes its landscape only in thick mist, which comes at no other time', () => {
    const world = emptySky();
    const mistAtStarts = [1, 2].map(() => {
      clear(world);
      expect(mistIn(world)).toBe(0);
      play(world, SUMMARY_TICKS - 1);
      const before = mistIn(world);
      play(world, 1);
      const found = [world.state.landscape, Math.round(before), Math.round(mistIn(world))];
      play(world, ticksIn(1.5));
      expect(mistIn(world)).toBe(0);
      return found;
    });
    expect(mistAtStarts).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ]);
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

describe('the golden duck', () => {
  /** Two ducks, and the tick after one of them has turned golden. */
  function gilded() {
    const world = emptySky();
    for (const x of [-40, 40]) putAhead(world, drake, [x, 0, 0]);
    play(world, GOLDEN.firstTicks);
    expect(goldenDuckIn(world)).toBe(0);
    expect(only('gilded', play(world, 1))).toMatchObject([{ entity: goldenDuckIn(world) }]);
    return world;
  }

  function shoot(world, duck) {
    const [x, y, z] = positionOf(world, world.player);
    place(world, duck, { at: [x, y, z + 5] });
    world.components.Gun.power[world.player] = 2;
    return play(world, 1, { buttons: FIRE_BUTTON });
  }

  test('earns time and points, and another follows later', () => {
    const world = gilded();
    const { phaseEndsTick } = world.state;
    expect(only('struckGold', shoot(world, goldenDuckIn(world)))).toHaveLength(1);
    expect(world.state.phaseEndsTick - phaseEndsTick).toBe(ticksIn(GOLDEN.seconds));
    expect(world.score).toBeGreaterThan(GOLDEN.points);
    expect(only('gilded', play(world, GOLDEN.againTicks - 1))).toEqual([]);
    expect(only('gilded', play(world, 1))).toHaveLength(1);
  });

  test('is the only one that earns time', () => {
    const world = gilded();
    const { phaseEndsTick } = world.state;
    const plain = ducksIn(world).find((duck) => duck !== goldenDuckIn(world));
    expect(only('killed', shoot(world, plain))).toHaveLength(1);
    expect(world.state.phaseEndsTick).toBe(phaseEndsTick);
  });
});

describe('a free hunt', () => {
  test.each([0, 1, 2])(
    'has no clock, keeps up its flock, and keeps everything above ground in landscape %i',
    (seed) => {
      const world = newGame({ mode: 'free', ducks: 60, seed });
      const contains = stage.containment(hunt);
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
  play(world, FLUSH_TICKS);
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
