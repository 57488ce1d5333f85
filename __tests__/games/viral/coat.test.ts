import { antibody, macrophage, net } from '../../../src/games/viral/archetypes';
import { BURST_RADIUS, MENDING } from '../../../src/games/viral/rules/lives';
import { spawn } from '../../../src/sim/spawn';
import { exists, healthOf, positionOf } from '../../sim/tiny-worlds';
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

test('a virus that bursts takes the cells round it along, and no others', () => {
  const world = quietGame();
  const [x, y, z] = positionOf(world, world.player);
  const [near, far] = [-2, 2].map((beyond) =>
    spawn(world, macrophage, { at: [x, y, z + Math.sign(beyond) * (BURST_RADIUS + beyond)] }),
  );
  strike(world, world.player, 1);
  expect(exists(world, near)).toBe(true);
  strike(world, world.player, 1e6);
  expect([exists(world, near), exists(world, far)]).toEqual([false, true]);
});
