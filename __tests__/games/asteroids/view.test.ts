import fc from 'fast-check';
import words from '../../../assets/asteroids/words.json';
import { asteroid, giantTeapot, SHAPES } from '../../../src/games/asteroids/archetypes';
import { game } from '../../../src/games/asteroids/game';
import { sendSalvo } from '../../../src/games/asteroids/rules/field';
import { WARNING_TICKS } from '../../../src/games/asteroids/rules/giant';
import { sendPowerUp } from '../../../src/games/asteroids/rules/power-ups';
import { card } from '../../../src/games/asteroids/view/card';
import { candyGlaze, sugarGlaze } from '../../../src/games/asteroids/view/glazes';
import { panelModel } from '../../../src/games/asteroids/view/panel';
import { markThreats } from '../../../src/games/asteroids/view/warnings';
import { TUNING, WAVE_SECONDS, WAVES } from '../../../src/games/asteroids/waves';
import { describeModel } from '../../../src/hud/model';
import { createControls } from '../../../src/input/controls';
import { resolve } from '../../../src/sim/entities';
import { ticksIn } from '../../../src/sim/time';
import { always } from '../../sim/tiny-worlds';
import { cheat, FIRE, play, playOut, put, quietGame, shoot, skipTo } from './small-sky';

const panel = (world) => describeModel(panelModel(world, undefined));
const cone = asteroid('cone', 5);

describe('the panel', () => {
  test.each(game.modes)('shows the score in %s, even once the game is over', (mode) => {
    const world = quietGame({ mode });
    expect(panel(world)).toMatchObject({ Score: '0', Time: '0:00', Cheats: 'off' });
    shoot(world, put(world, cone, [0, 0, 99]));
    sendSalvo(world, 20);
    playOut(world, 20);
    expect(world.outcome).toBe('lost');
    expect(panel(world)).toMatchObject({ Score: '1', Objective: '', Alert: '' });
  });

  test('shows shields, heat and the wave only in Storm', () => {
    expect(panel(quietGame())).not.toHaveProperty('Shields');
    const world = quietGame({ mode: 'storm' });
    expect(panel(world)).toMatchObject({ Shields: String(TUNING.normal.shields), Heat: '0%', Wave: '1/7' });
    put(world, cone, [0, 0, -6]);
    play(world, ticksIn(4), FIRE);
    expect(panel(world)).toMatchObject({
      Shields: String(TUNING.normal.shields - 1),
      Heat: 'jammed',
      Alert: 'Overheated!',
    });
  });

  test('shows lives in Classic, and in Storm only once a cheat may have added some', () => {
    expect(panel(quietGame()).Lives).toBe('1');
    const world = quietGame({ mode: 'storm' });
    expect(panel(world)).not.toHaveProperty('Lives');
    cheat(world, 'a');
    expect(panel(world).Lives).toBe('2');
  });

  test('says what a badge gives while it is in the sky, and praises a spotless wave', () => {
    const world = quietGame({ mode: 'storm' });
    sendPowerUp(world, 'coolant');
    expect(panel(world).Objective).toMatch(/badge.*cold/);
    play(world, ticksIn(6));
    skipTo(world, WAVE_SECONDS);
    expect(panel(world).Objective).toMatch(/Not a drop/);
  });

  test('announces each wave briefly', () => {
    const world = quietGame({ mode: 'storm' });
    WAVES.forEach(({ name }, index) => {
      skipTo(world, index * WAVE_SECONDS);
      expect(panel(world)).toMatchObject({ Place: name, Alert: `Wave ${index + 1}: ${name}` });
      skipTo(world, index * WAVE_SECONDS + 5);
      expect(panel(world).Alert).toBe('');
    });
  });

  test('can be drawn on the last tick before the finale', () => {
    const world = quietGame({ mode: 'storm' });
    skipTo(world, WAVES.length * WAVE_SECONDS - 0.1);
    for (let tick = 0; tick < 12; tick++) {
      play(world, 1);
      expect(() => panel(world)).not.toThrow();
    }
  });

  test('shows the health of the giant, and warns before it pours', () => {
    const world = quietGame({ mode: 'storm' });
    cheat(world, 'h');
    shoot(world, resolve(world, world.state.giant));
    expect(panelModel(world, undefined).boss.health).toBeCloseTo(1 - 1 / TUNING.normal.giantHealth);
    expect(panel(world).Alert).toBe('');
    play(world, world.state.nextSalvoTick - world.tick - WARNING_TICKS);
    expect(panel(world).Alert).toMatch(/pour/);
  });

  test('points out a threat, counts down a power-up and lists the cheats', () => {
    const world = quietGame();
    expect(panel(world).Objective).toBe('');
    cheat(world, 'g');
    expect(panel(world).Objective).toMatch(/will hit you/);
    cheat(world, 'o');
    expect(panel(world).Objective).toBe('Overdrive: 10 s');
    expect(panelModel(world, undefined).cheats).toHaveLength(game.cheats.length);
  });

  test('gives each hint until its control has been used', () => {
    const [world, controls] = [quietGame(), createControls()];
    expect(panelModel(world, controls).hint).toMatch(/mouse/);
    controls.aim(0.1, 0);
    expect(panelModel(world, controls).hint).toMatch(/Space/);
    controls.press('mouse', 'fire');
    expect(panelModel(world, controls).hint).toBe('');
  });
});

test('only what is on course is bracketed, and the first to arrive has the warning', () => {
  const world = quietGame();
  put(world, cone, [1, 0, 100], [0, 0, -10]);
  put(world, cone, [2, 0, 200], [0, 0, -100]);
  put(world, cone, [30, 0, 50], [0, 0, -100]);
  const marks = [];
  markThreats({ onScreen: (at) => at, add: (shape, x) => marks.push(`${shape} ${x}`) }, world, { blend: 1 });
  expect(marks.sort()).toEqual(['bracket 1', 'bracket 2', 'warning 2']);
});

test.each([
  ['candy', candyGlaze],
  ['sugar', sugarGlaze],
])('any skyful of %s glazes varies in hue and material, and each asteroid keeps its own', (_, glaze) => {
  always([fc.nat(1e6)], (first) => {
    const glazes = Array.from({ length: 30 }, (_, index) => glaze(first + index));
    const hues = glazes.map(({ colour: [red, green, blue] }) => `${red > green}${green > blue}${blue > red}`);
    expect(new Set(hues).size).toBeGreaterThanOrEqual(4);
    expect(new Set(glazes.map(({ metal, gloss }) => `${metal} ${gloss}`)).size).toBeGreaterThanOrEqual(2);
    expect(glaze(first)).toEqual(glazes[0]);
  });
});

test('every cause of death has its own words', () => {
  expect(Object.keys(words.demises).sort()).toEqual([...SHAPES, giantTeapot.name].sort());
  expect(new Set(Object.values(words.demises).filter(Boolean)).size).toBe(SHAPES.length + 1);
});

test('the card offers each mode with its own story, and a button for each of the four keys', () => {
  expect(Object.keys(card.modes)).toEqual(game.modes);
  expect(card.story('storm')).not.toEqual(card.story('classic'));
  expect(Object.keys(card.buttons)).toEqual(Object.keys(game.bindings.tapped));
});
