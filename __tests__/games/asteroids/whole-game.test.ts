import { game } from '../../../src/games/asteroids/game';
import { threatsIn } from '../../../src/games/asteroids/rules/courses';
import { sendSalvo, weatherNow } from '../../../src/games/asteroids/rules/field';
import { meaningOf } from '../../../src/input/keys';
import { hashWorld } from '../../../src/sim/hash';
import { pilotFor, startRun } from '../../../src/sim/run';
import { ticksIn } from '../../../src/sim/time';
import { only } from '../../sim/tiny-worlds';
import { cheat, play, playOut, quietGame, setupOf } from './small-sky';

function fly(name, choices, seconds) {
  const run = startRun(game, undefined, setupOf(choices));
  const pilot = pilotFor(game, name, run);
  while (run.world.outcome === 'running' && run.world.tick < ticksIn(seconds)) run.step(pilot());
  return run.world;
}

describe('whole runs', () => {
  test('ace scores at least 50 in Classic', () => {
    expect(fly('ace', {}, 60).score).toBeGreaterThanOrEqual(50);
  });

  test('idle is hit within two minutes', () => {
    expect(fly('idle', {}, 120).outcome).toBe('lost');
  });

  test('ace wins Storm in about three minutes', () => {
    const world = fly('ace', { mode: 'storm' }, 240);
    expect(world.outcome).toBe('won');
    expect(Math.abs(world.tick - ticksIn(180))).toBeLessThan(ticksIn(25));
  });

  test('a seed decides a run', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => hashWorld(fly('novice', { seed }, 3)));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });
});

test('Classic is the default mode', () => {
  expect(game.modes).toEqual(['classic', 'storm']);
  expect(quietGame({ mode: undefined }).state.storm).toBe(false);
});

test.each([
  ['p', 'KeyP', { tapped: 'pause' }],
  ['c', 'KeyC', { tapped: 'resume' }],
  ['t', 'KeyT', { tapped: 'terminate' }],
  ['r', 'KeyR', { tapped: 'newGame' }],
  [' ', 'Space', { held: 'fire' }],
])('the key %j keeps its meaning, and no cheat takes it', (key, code, meaning) => {
  expect(meaningOf(game, { key, code })).toEqual(meaning);
  expect(game.cheats.map((entry) => entry.key)).not.toContain(key);
});

describe('cheats', () => {
  test('h brings on the giant in Storm, and hard weather in Classic', () => {
    expect(only('giantWoke', cheat(quietGame({ mode: 'storm' }), 'h'))).toHaveLength(1);
    const world = quietGame();
    cheat(world, 'h');
    expect(weatherNow(world).salvoSize).toBeGreaterThan(weatherNow(quietGame()).salvoSize);
  });

  test('a gives a life that outlasts one hit', () => {
    const world = quietGame();
    cheat(world, 'a');
    sendSalvo(world, 1);
    expect(only('lifeLost', play(world, ticksIn(7)))).toHaveLength(1);
    expect(world.outcome).toBe('running');
    sendSalvo(world, 1);
    playOut(world, 15);
    expect(world.outcome).toBe('lost');
  });

  test('o gives overdrive, g one threat and x several', () => {
    const world = quietGame();
    cheat(world, 'o');
    expect(world.components.Gun.power[world.player]).toBe(2);
    cheat(world, 'g');
    expect(threatsIn(world)).toHaveLength(1);
    cheat(world, 'x');
    expect(threatsIn(world).length).toBeGreaterThan(3);
  });

  test('no number of salvos overfills the world', () => {
    const world = quietGame();
    for (let press = 0; press < 120; press++) cheat(world, 'x');
    expect(threatsIn(world).length).toBeLessThan(world.capacity / 2);
  });
});
