import { FIRE_BUTTON, FIRST_CHEAT, TOGGLE_CHEATS, USE_BUTTON } from '../../src/sim/command';
import { obeyCheats } from '../../systems/cheats';
import { schedule } from '../../systems/schedule';
import { addPlayer, runTicks, ticker, tinyWorld } from '../sim/tiny-worlds';

test('a button counts as pressed only on the tick when it goes down', () => {
  const world = tinyWorld();
  const pressed = [USE_BUTTON, USE_BUTTON | FIRE_BUTTON, FIRE_BUTTON, USE_BUTTON].map((buttons) => {
    runTicks(world, 1, { buttons });
    return world.buttons.pressed;
  });
  expect(pressed).toEqual([USE_BUTTON, FIRE_BUTTON, 0, USE_BUTTON]);
});

test('a cheat works only while cheats are on, and marks the run', () => {
  const world = tinyWorld();
  addPlayer(world);
  const play = ticker(schedule({ rules: [obeyCheats([{ apply: () => world.score++ }])] }));
  const after = [FIRST_CHEAT, TOGGLE_CHEATS, FIRST_CHEAT].map((cheat) => {
    play(world, 1, { cheat });
    return [world.score, world.cheats.used];
  });
  expect(after).toEqual([
    [0, false],
    [0, false],
    [1, true],
  ]);
});
