import {
  doughnut,
  ENEMIES,
  gem,
  injections,
  interferon,
  needle,
  net,
  tCell,
} from '../../../src/games/viral/archetypes';
import { playerIsInHeart } from '../../../src/games/viral/bearings';
import { TUNING } from '../../../src/games/viral/difficulty';
import { game } from '../../../src/games/viral/game';
import { FULL_PRESSURE, PRESSURE_FLOOR } from '../../../src/games/viral/rules/blood-pressure';
import { RACING_RATE, RESTING_RATE } from '../../../src/games/viral/rules/heartbeat';
import { SAFE_TICKS } from '../../../src/games/viral/rules/lives';
import { CLUSTER_SIZE, SPAWN_RANGE } from '../../../src/games/viral/rules/spawning';
import { vec3, vector } from '../../../src/math/vector';
import { FIRE_BUTTON, FIRST_CHEAT, TOGGLE_CHEATS } from '../../../src/sim/command';
import { archetypeOf } from '../../../src/sim/entities';
import { hashWorld } from '../../../src/sim/hash';
import { DIFFICULTIES } from '../../../src/sim/setup';
import { spawn } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { ABSENT_TICKS } from '../../../systems/damage';
import {
  addPlayer,
  BLOCK,
  exists,
  gapBetween,
  healthOf,
  only,
  positionOf,
  runTicks,
  tinyWorld,
} from '../../sim/tiny-worlds';
import {
  allOf,
  BRANCHES,
  livesOf,
  mindsIn,
  moveTo,
  newGame,
  play,
  playUntil,
  powerOf,
  quietGame,
  strike,
  VALVE,
} from './small-body';

const FIRE = { buttons: FIRE_BUTTON };

function kill(world, archetype) {
  const enemy = spawn(world, archetype, { at: [0, 0, 0] });
  // A trap laid on this tick would take the blow instead.
  world.components.Gun.readyTick[enemy] = world.tick + 1;
  strike(world, enemy, 1e6);
}

function collect(world, archetype) {
  const pickup = spawn(world, archetype, { at: positionOf(world, world.player) });
  play(world, 2);
  expect(exists(world, pickup)).toBe(false);
}

describe('blood pressure', () => {
  test.each(ENEMIES)('falls by one when the $name is killed, which scores its points', (archetype) => {
    const world = quietGame();
    kill(world, archetype);
    expect([world.state.bloodPressure, world.score]).toEqual([FULL_PRESSURE - 1, archetype.points]);
  });

  test('does not fall for a wound, or for a trap that is shot down', () => {
    const world = quietGame();
    strike(world, spawn(world, tCell, { at: [0, 0, 20] }), 0.1);
    kill(world, net);
    expect(world.state.bloodPressure).toBe(FULL_PRESSURE);
  });

  test('stops at a floor above zero, however many are killed', () => {
    const world = quietGame();
    for (let kills = 0; kills < FULL_PRESSURE + 5; kills++) kill(world, tCell);
    expect([world.state.bloodPressure, world.outcome]).toEqual([PRESSURE_FLOOR, 'running']);
    expect(PRESSURE_FLOOR).toBeGreaterThan(0);
  });

  test('is not raised by a kill once the boss has taken it below the floor', () => {
    const world = quietGame();
    world.state.bloodPressure = PRESSURE_FLOOR / 2;
    kill(world, tCell);
    expect(world.state.bloodPressure).toBe(PRESSURE_FLOOR / 2);
  });
});

describe('lives', () => {
  const { coat, lives } = TUNING.normal;

  test('hits wear down the coat, and a life goes only when it is gone', () => {
    const world = quietGame();
    strike(world, world.player, coat - 1);
    expect([healthOf(world, world.player), livesOf(world)]).toEqual([1, lives]);
    strike(world, world.player, 1);
    expect([livesOf(world), world.outcome]).toEqual([lives - 1, 'running']);
  });

  test.each([
    ['the artery', 0.3],
    ['a side branch', 4],
  ])('a player who falls in %s returns nearby, in a new coat and briefly safe', (_, x) => {
    const world = quietGame();
    moveTo(world, BRANCHES[0], x);
    const [fall] = only('lifeLost', strike(world, world.player, coat));
    const [back] = only('returned', playUntil(world, 'returned'));
    expect(back.tick - fall.tick).toBe(ABSENT_TICKS);
    expect(vec3.distance(back.at, fall.at)).toBeLessThan(BLOCK);

    while (world.tick < back.tick + SAFE_TICKS) strike(world, world.player, 1);
    expect(healthOf(world, world.player)).toBe(coat);
    strike(world, world.player, 1);
    expect(healthOf(world, world.player)).toBe(coat - 1);
  });

  test('at zero the game is lost for good, and remembers the cause', () => {
    const world = quietGame();
    for (let life = lives; life > 0; life--) {
      expect(world.outcome).toBe('running');
      strike(world, world.player, coat, `cause ${life}`);
      play(world, ABSENT_TICKS + SAFE_TICKS);
    }
    expect([livesOf(world), world.outcome, world.causeOfDeath]).toEqual([0, 'lost', 'cause 1']);
    expect(only('fired', play(world, 30, FIRE))).toEqual([]);
  });

  test('a gem adds one', () => {
    const world = quietGame();
    collect(world, gem);
    expect([livesOf(world), powerOf(world)]).toEqual([lives + 1, 1]);
  });
});

describe('injections', () => {
  test('doughnuts raise the power from 1 to 5 and no further, and each step makes a bigger shot', () => {
    const world = quietGame();
    const powers = [];
    const radii = [];
    for (let doughnuts = 0; doughnuts < 7; doughnuts++) {
      powers.push(powerOf(world));
      radii.push(only('fired', play(world, needle.reloadTicks, FIRE))[0].archetype.radius);
      collect(world, doughnut);
    }
    expect(powers).toEqual([1, 2, 3, 4, 5, 5, 5]);
    for (let power = 1; power < 5; power++) expect(radii[power]).toBeGreaterThan(radii[power - 1]);
  });

  test('at most 10 are in flight, however fast the needle reloads', () => {
    const world = tinyWorld();
    addPlayer(world, { name: 'needle', side: 'player', radius: 1, weapon: { ...needle, reloadTicks: 1 } });
    const counts = Array.from({ length: 2 * injections[0].lifeTicks }, () => {
      runTicks(world, 1, FIRE);
      return allOf(world, ...injections).length;
    });
    expect(Math.max(...counts)).toBe(10);
  });
});

describe('cheats', () => {
  const KEYS = ['h', 'a', 'p', 'g', 'c'];
  const toggle = (world) => play(world, 1, { cheat: TOGGLE_CHEATS });
  const press = (world, key) =>
    play(world, 1, { cheat: FIRST_CHEAT + game.cheats.findIndex((cheat) => cheat.key === key) });

  function after(key, z = 5) {
    const world = quietGame(z);
    toggle(world);
    expect(world.cheats).toEqual({ on: true, used: false });
    press(world, key);
    expect(world.cheats.used).toBe(true);
    return world;
  }

  test('h warps to the heart', () => {
    expect(playerIsInHeart(quietGame())).toBe(false);
    expect(playerIsInHeart(after('h'))).toBe(true);
  });

  test('a adds a life', () => {
    expect(livesOf(after('a'))).toBe(TUNING.normal.lives + 1);
  });

  test('p adds power, up to 5', () => {
    const world = after('p');
    expect(powerOf(world)).toBe(2);
    for (let presses = 0; presses < 9; presses++) press(world, 'p');
    expect(powerOf(world)).toBe(5);
  });

  test.each([0, VALVE + 1])('g spawns an enemy nearby, and c a cluster of T-cells, at block %d', (z) => {
    const [one, cluster] = [after('g', z), after('c', z)];
    expect(allOf(one, ...ENEMIES)).toHaveLength(1);
    expect(mindsIn(cluster).map((enemy) => archetypeOf(cluster, enemy))).toEqual(
      Array(CLUSTER_SIZE).fill(tCell),
    );
    for (const world of [one, cluster]) {
      for (const enemy of mindsIn(world))
        expect(gapBetween(world, enemy, world.player)).toBeLessThan(SPAWN_RANGE[1] + BLOCK);
    }
  });

  test.each([0, 2])('after %d toggles they are off, and their keys do nothing', (toggles) => {
    expect(game.cheats.map(({ key }) => key).sort()).toEqual(KEYS.toSorted());
    const [pressed, untouched] = [quietGame(), quietGame()];
    for (let count = 0; count < toggles; count++) [pressed, untouched].forEach(toggle);
    for (const key of KEYS) expect(press(pressed, key)).toEqual(play(untouched, 1));
    expect(hashWorld(pressed)).toBe(hashWorld(untouched));
  });

  test('a cheat that the game does not have does nothing', () => {
    const world = quietGame();
    toggle(world);
    expect(play(world, 1, { cheat: FIRST_CHEAT + KEYS.length })).toEqual([]);
  });
});

describe('the heart', () => {
  test('beats faster the nearer the player is to it', () => {
    const beats = [0, VALVE / 2, VALVE].map((z) => only('beat', play(quietGame(z), ticksIn(20) + 5)).length);
    expect(beats[0]).toBe(Math.floor(RESTING_RATE / 3));
    expect(beats[1]).toBeGreaterThan(beats[0]);
    expect(beats[2]).toBeGreaterThan(beats[1]);
    expect(beats[2] - RACING_RATE / 3).toBeLessThan(1);
  });

  test('drives the blood away from it, in a surge just after each beat, which carries the player', () => {
    const world = newGame();
    world.state.calmLeft = Infinity;
    moveTo(world, 5);
    for (const _ of [1, 2]) {
      playUntil(world, 'beat');
      const speeds = Array.from({ length: Math.floor(ticksIn(60 / world.state.beatsAMinute) * 0.9) }, () => {
        play(world, 1);
        return -world.level.current(vector(), [0, 0, 5 * BLOCK])[2];
      });
      expect(Math.min(...speeds)).toBeGreaterThan(0);
      expect(Math.max(...speeds)).toBeGreaterThan(1.5 * speeds.at(-1));
      expect(speeds.indexOf(Math.max(...speeds))).toBeLessThan(speeds.length / 2);
    }
    expect(positionOf(world, world.player)[2]).toBeLessThan(5 * BLOCK - 1);
  });
});

describe('difficulty', () => {
  test.each(DIFFICULTIES)('%s sets the lives, the coat and the health of the boss', (difficulty) => {
    const world = newGame({ difficulty });
    const { lives, coat, bossHealth } = TUNING[difficulty];
    const healths = [world.player, ...allOf(world, interferon)].map((entity) => healthOf(world, entity));
    expect([livesOf(world), ...healths]).toEqual([lives, coat, bossHealth]);
  });

  test.each([
    ['normal', 'easy'],
    ['hard', 'normal'],
  ])('%s is harder than %s in some way, and easier in none', (harder, easier) => {
    const HARDER_WHEN = {
      lives: -1,
      coat: -1,
      spawnSeconds: -1,
      hiddenGems: -1,
      mostAwake: 1,
      bossHealth: 1,
    };
    const steps = Object.entries(HARDER_WHEN).map(
      ([name, sign]) => sign * (TUNING[harder][name] - TUNING[easier][name]),
    );
    expect(steps.filter((step) => step < 0)).toEqual([]);
    expect(Math.max(...steps)).toBeGreaterThan(0);
  });
});
