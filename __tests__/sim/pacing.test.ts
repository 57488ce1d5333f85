import { watchPacing } from '../../scripts/pacing';
import { spawn } from '../../src/sim/spawn';
import { addPlayer, blockLevel, hunter, ship, tinyWorld } from './tiny-worlds';

function watch(world, pacing, seconds) {
  for (let tick = 0; tick < 60 * seconds; tick++) {
    world.tick++;
    pacing.afterTick(world);
  }
}

test.each([
  ['behind the player', [0, 0, -6]],
  ['beyond a wall', [0, 0, 40]],
])('a foe %s is no target, and the lull ends when one comes into view', (_where, at) => {
  const world = tinyWorld(blockLevel([[0, 0, 0]]));
  const pacing = watchPacing();
  addPlayer(world, ship);
  spawn(world, hunter, { at });
  watch(world, pacing, 7);
  spawn(world, hunter, { at: [0, 0, 6] });
  watch(world, pacing, 20);

  expect(pacing.firstTargetSeconds).toBeCloseTo(7.5);
  expect(pacing.longestLullSeconds).toBeCloseTo(7.5);
});
