import { pointInBall } from '../../src/math/random';
import { vec3, vector } from '../../src/math/vector';
import { FIRE_BUTTON, NO_COMMAND } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { schedule } from '../../systems/schedule';
import { addPlayer, blockLevel, hunter, ship, tinyWorld } from './tiny-worlds';

export const SETUP = { game: 'tiny', stage: 0, seed: 5, difficulty: 'normal' };

/** A ship and a hunter in one room, with any further rules. Its pilot spins and fires. */
export function tinyGame(...rules) {
  const stage = {
    build: async () => blockLevel([[0, 0, 0]]),
    populate(level, { seed }) {
      const world = tinyWorld(level, seed);
      addPlayer(world, ship);
      spawn(world, hunter, { at: vec3.scale(vector(), pointInBall(vector(), world.random), 8) });
      return world;
    },
    tick: schedule({ rules }),
    containment: (level) => level.contains,
  };
  return {
    id: SETUP.game,
    stages: [stage],
    createPilot: (_name, world) => () => ({
      ...NO_COMMAND,
      yaw: world.tick >> 4,
      surge: 50,
      buttons: FIRE_BUTTON,
    }),
  };
}

export const STAGE_TICKS = 600;

/** Each stage scores 5 and is won after ten seconds. */
export function twoStages() {
  const game = tinyGame((world) => {
    world.components.Lives.left[world.player] = 9;
    if ((world.tick + 1) % STAGE_TICKS > 0) return;
    world.score += 5;
    world.outcome = 'won';
  });
  const [stage] = game.stages;
  const second = {
    ...stage,
    populate(level, setup, carried) {
      const world = stage.populate(level, setup);
      world.state.carried = carried;
      return world;
    },
  };
  return { ...game, stages: [{ ...stage, carry: ({ tick }) => ({ leftAt: tick }) }, second] };
}
