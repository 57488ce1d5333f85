import { game } from '../../../src/games/penguins/game';
import { populateShip } from '../../../src/games/penguins/ship/populate';
import { createControls } from '../../../src/input/controls';
import { meaningOf } from '../../../src/input/keys';
import { ticker } from '../../sim/tiny-worlds';

export const SETUP = { game: 'penguins', stage: 0, seed: 1, difficulty: 'normal' };
const ROLES = ['start', 'hall', 'prison', 'prison', 'prison', 'exit'];

/** Six bare rooms in a row along +Z, with the player at the origin and facing down it. */
export function smallShip(contents = {}, setup = {}) {
  const rooms = ROLES.map((role, index) => ({
    grid: [0, index],
    shape: 'square',
    role,
    doors: [role === 'exit' ? -1 : index + 1, -1, index - 1, -1],
    furniture: [],
    turrets: [],
    crates: [],
    items: [],
    ...contents[index],
  }));
  return populateShip({ ...SETUP, ...setup }, { rooms, exit: { room: 5, side: 0 } });
}

export const [walk, fly] = game.stages.map(({ tick }) => ticker(tick));

/** Holds some keys through the real bindings and controls, and then lets go for a tick. `*` and cheats are typed. */
export function hold(world, keys, ticks = 1) {
  const stage = game.stages[world.state.stage === 'ship' ? 0 : 1];
  const controls = createControls();
  for (const key of [keys].flat()) {
    const meaning = meaningOf({ ...game, bindings: stage.bindings ?? game.bindings }, { code: key, key });
    if (meaning.held) controls.press(key, meaning.held);
    else controls.cheat(meaning.cheat);
  }
  const run = ticker(stage.tick);
  const events = Array.from({ length: ticks }, () => {
    controls.advance(1 / 60);
    return run(world, 1, controls.takeCommand());
  });
  return [...events.flat(), ...run(world, 1)];
}
