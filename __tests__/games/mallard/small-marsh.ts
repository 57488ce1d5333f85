import { game } from '../../../src/games/mallard/game';
import { fitSkyTo } from '../../../src/games/mallard/marsh';
import { populate } from '../../../src/games/mallard/populate';
import { ducksIn } from '../../../src/games/mallard/rules/ducks';
import { vec3, vector } from '../../../src/math/vector';
import { despawn, place, spawn } from '../../../src/sim/spawn';
import { positionOf, ticker } from '../../sim/tiny-worlds';

export const [stage] = game.stages;
export const play = ticker(stage.tick);
export const hunt = {};
beforeAll(async () => Object.assign(hunt, await stage.build()));

export const newGame = (setup = {}) =>
  populate(hunt, { game: game.id, stage: 0, seed: 1, mode: 'rounds', difficulty: 'normal', ...setup });

/** The first round with a wide, empty sky, and the hunter high over the middle of the marsh, facing +Z. */
export function emptySky() {
  const world = newGame();
  for (const duck of [...ducksIn(world)]) despawn(world, duck);
  fitSkyTo(world.level, 10_000);
  place(world, world.player, { at: [0, 40, -20] });
  return world;
}

/** Puts a thing at an offset from the hunter. */
export const putAhead = (world, archetype, offset, velocity = [0, 0, 0]) =>
  spawn(world, archetype, { at: vec3.add(vector(), positionOf(world, world.player), offset), velocity });
