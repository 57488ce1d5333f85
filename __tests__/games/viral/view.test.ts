import words from '../../../assets/viral/words.json';
import * as archetypes from '../../../src/games/viral/archetypes';
import { createDetail, FINEST, LEAST_AUTOMATIC, TRIANGLE_BUDGET } from '../../../src/games/viral/view/detail';
import { createIntroductions, INTRODUCTION_TICKS } from '../../../src/games/viral/view/introductions';
import { panelModel } from '../../../src/games/viral/view/panel';
import { createSoundtrack } from '../../../src/games/viral/view/sound';
import { FIRE_BUTTON, TOGGLE_CHEATS } from '../../../src/sim/command';
import { spawn } from '../../../src/sim/spawn';
import { positionOf } from '../../sim/tiny-worlds';
import { moveTo, play, playUntil, quietGame, strike, VALVE } from './small-body';

describe('detail', () => {
  const loadOf = (finest) => (detail) => finest / 2 ** (FINEST - detail);
  const light = loadOf(TRIANGLE_BUDGET / 2);
  const heavy = loadOf(TRIANGLE_BUDGET * 3);

  test('drops at once in a heavy stretch, and recovers a while after it', () => {
    const detail = createDetail();
    detail.adapt(heavy, 0, 0.1);
    expect(detail.shown).toBe(FINEST - 2);
    detail.adapt(light, 0, 0.1);
    expect(detail.shown).toBe(FINEST - 2);
    detail.adapt(light, 0, 5);
    expect(detail.shown).toBe(FINEST);
  });

  test('drops when frames are slow, but never to the coarsest by itself', () => {
    const detail = createDetail();
    detail.adapt(light, 1, 0.1);
    expect(detail.shown).toBe(FINEST - 1);
    detail.adapt(() => Infinity, 3, 0.1);
    expect(detail.shown).toBe(LEAST_AUTOMATIC);
  });

  test('obeys the keys even in a heavy stretch, and never recovers past what was chosen', () => {
    const detail = createDetail();
    detail.adapt(heavy, 0, 0.1);
    detail.step(1);
    detail.adapt(heavy, 0, 0.1);
    expect(detail.shown).toBe(FINEST - 1);
    detail.adapt(light, 0, 5);
    expect(detail.shown).toBe(FINEST);
    detail.step(-1);
    detail.adapt(heavy, 0, 0.1);
    detail.adapt(light, 0, 5);
    expect(detail.shown).toBe(FINEST - 1);
  });
});

test('every cause of death has a demise of its own', () => {
  const killers = Object.values(archetypes).filter(({ side, harm }) => side === 'enemy' && harm);
  expect(Object.keys(words.demises).sort()).toEqual([...killers.map(({ name }) => name), 'fever'].sort());
  expect(new Set(Object.values(words.demises).map(({ text }) => text)).size).toBe(killers.length + 1);
});

test('each kind of enemy is introduced once, and one at a time', () => {
  const world = quietGame();
  const { meet, line } = createIntroductions(world);
  const enemies = archetypes.ENEMIES.map((kind) => spawn(world, kind, { at: [0, 0, 0] }));
  for (const name of [...archetypes.ENEMIES.map(({ name }) => name), '$']) {
    enemies.forEach(meet);
    expect(line()).toMatch(new RegExp(`^${name}`, 'i'));
    world.tick += INTRODUCTION_TICKS;
  }
});

describe('the control panel', () => {
  const modelOf = (world, used = []) =>
    panelModel(world, { places: [] }, 7, { hasUsed: (action) => used.includes(action) });

  test('shows the state of the game, and lists the cheats while they are on', () => {
    const world = quietGame();
    strike(world, world.player, world.state.tuning.coat / 2);
    play(world, 60 * 61);
    expect(modelOf(world).cheats).toEqual([]);
    play(world, 1, { cheat: TOGGLE_CHEATS });
    const { readouts, cheats } = modelOf(world);
    expect(Object.fromEntries(readouts.map(({ label, value }) => [label, value]))).toEqual({
      BP: '180',
      Virii: '3',
      Coat: '50%',
      Injct: '1',
      Score: '0',
      Time: '1:01',
      Detail: '7',
      Cheats: 'on',
    });
    expect(cheats.map((line) => line[0]).join('')).toBe('HAPGC');
  });

  test('never sends the player into the bubble while it warns them out', () => {
    const world = quietGame(VALVE + 1);
    play(world, 1);
    const objectiveDuring = (move) => {
      Object.assign(world.state.boss, { phase: 'bubbled', move });
      return modelOf(world).objective;
    };
    expect(objectiveDuring('wait')).toContain('inside');
    expect(objectiveDuring('warn')).toContain('Keep out');
  });

  test('hints at a key when it first matters, until it has been used', () => {
    const world = quietGame();
    expect(modelOf(world).hint).toContain('forward');
    expect(modelOf(world, ['forward', 'turnRight']).hint).toBe('');
    spawn(world, archetypes.antibody, { at: positionOf(world, world.player) });
    expect(modelOf(world, ['forward', 'turnRight']).hint).toContain('shoot');
  });
});

describe('sound', () => {
  function heardAfter(world, act) {
    const played = [];
    const bank = { play: (name, options) => played.push({ name, ...options }), loop: () => ({ set() {} }) };
    act(world);
    createSoundtrack(bank, world).react();
    return played;
  }
  const touch = (archetype) => (world) => {
    spawn(world, archetype, { at: positionOf(world, world.player) });
    play(world, 1);
  };

  test.each([
    ['shot', (world) => play(world, 1, { buttons: FIRE_BUTTON })],
    ['kill', (world) => strike(world, spawn(world, archetypes.antibody, { at: [0, 0, 0] }), 100)],
    ['hurt', (world) => strike(world, world.player, 1)],
    ['powerUp', touch(archetypes.doughnut)],
    ['extraLife', touch(archetypes.gem)],
    ['death', (world) => strike(world, world.player, 1e6)],
    ['victory', (world) => Object.assign(world, { outcome: 'won' })],
  ])('%s is heard when it happens', (name, act) => {
    expect(heardAfter(quietGame(), act)).toContainEqual(expect.objectContaining({ name }));
  });

  test('the one recorded heartbeat is resampled faster near the heart', () => {
    const rateAt = (z) =>
      heardAfter(quietGame(), (world) => {
        moveTo(world, z);
        playUntil(world, 'beat');
      }).find(({ name }) => name === 'heartbeat').rate;
    expect(rateAt(0)).toBe(1);
    expect(rateAt(VALVE - 1)).toBeGreaterThan(2);
  });
});
