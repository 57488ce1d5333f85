import { createReel } from '../../src/app/replay/reel';
import { buildArena, pilotedCommands } from '../../src/cli/headless';
import { loadGame } from '../../src/games/list';
import { seededRandom, shuffled } from '../../src/math/random';
import { hashWorld } from '../../src/sim/hash';
import { ticksIn } from '../../src/sim/time';

/** Lets the ace play, and then winds a reel of that about. Each place must be just as it was played. */
export async function expectJumpsToMatchPlay(id, { mode = undefined, seed = 1, seconds, jumps }) {
  const game = await loadGame(id);
  const setup = { game: id, mode: mode ?? game.modes[0], stage: 0, seed, difficulty: 'normal' };
  const arena = await buildArena(game, setup);
  const { run, commands } = pilotedCommands(arena, setup, 'ace', ticksIn(seconds));
  const gap = Math.floor(ticksIn(seconds) / jumps) - 1;
  const played = [];
  for (const command of commands) {
    run.step(command);
    if (run.world.tick % gap === 0) played.push([run.world.tick, hashWorld(run.world)]);
  }

  const builds = arena.stages.map(({ built }) => built);
  const reel = createReel(game, builds, JSON.parse(run.record('test')), run.checkpoint);
  const visits = shuffled(seededRandom(seed), played);
  const found = visits.map(
    ([place]) => reel.windTo(place, () => false) && [place, hashWorld(reel.run.world)],
  );
  expect(visits.length).toBeGreaterThan(3);
  expect(found).toEqual(visits);
}
