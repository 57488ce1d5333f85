import { antibody, net } from '../../../src/games/viral/archetypes';
import { MENDING } from '../../../src/games/viral/rules/lives';
import { spawn } from '../../../src/sim/spawn';
import { healthOf } from '../../sim/tiny-worlds';
import { playUntil, powerOf, quietGame, strike } from './small-body';

test.each([
  ['a kill mends the coat a little', antibody, 20, MENDING],
  ['but never past whole', antibody, 1, 1],
  ['and cutting a net mends nothing', net, 20, 0],
])('%s', (_, archetype, wear, mended) => {
  const world = quietGame();
  strike(world, world.player, wear);
  const before = healthOf(world, world.player);
  strike(world, spawn(world, archetype, { at: [0, 0, 0] }), 100);
  expect(healthOf(world, world.player) - before).toBe(mended);
});

test.each([
  [4, 3],
  [1, 1],
])('losing the coat at power %i leaves power %i', (before, after) => {
  const world = quietGame();
  world.components.Gun.power[world.player] = before;
  strike(world, world.player, 1e6);
  playUntil(world, 'returned');
  expect(powerOf(world)).toBe(after);
});
