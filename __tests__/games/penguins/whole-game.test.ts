import { buildArena, replay, simulate } from '../../../src/cli/headless';
import { FIGHTERS } from '../../../src/games/penguins/dogfight/archetypes';
import { game } from '../../../src/games/penguins/game';
import { penguin, turret } from '../../../src/games/penguins/ship/archetypes';
import { meaningOf } from '../../../src/input/keys';
import { allOf, gapTo } from '../../../src/sim/census';
import { readRecording } from '../../../src/sim/recording';
import { healthOf } from '../../sim/tiny-worlds';
import { hold, SETUP, smallShip } from './small-ship';

const dogfight = async () => game.stages[1].populate(await game.stages[1].build(), SETUP);

test('ace wins both stages with nothing escaping', async () => {
  const { report, run } = simulate(await buildArena(game, SETUP), SETUP, 'ace', 36_000);
  expect(report).toMatchObject({ outcome: 'won', escapes: 0 });
  expect(run.stage).toBe(1);
}, 120_000);

test.each([0, 1])('a recording of stage %i replays to the same hash', async (stage) => {
  const setup = { ...SETUP, stage };
  const arena = await buildArena(game, setup);
  const { report, run } = simulate(arena, setup, 'novice', 600);
  expect(replay(arena, readRecording(new TextEncoder().encode(run.record('test')), 'test')).hash).toBe(
    report.hash,
  );
});

test.each([
  ['easy', 125, 5],
  ['normal', 100, 3],
  ['hard', 80, 3],
])('%s gives %i health and %i lives', (difficulty, health, lives) => {
  const world = smallShip({}, { difficulty });
  expect([healthOf(world, world.player), world.components.Lives.left[world.player]]).toEqual([health, lives]);
});

test.each([0, 1])('in stage %i, n is a new game and no cheat takes a key that is in use', (stage) => {
  const keys = { ...game, bindings: game.stages[stage].bindings ?? game.bindings };
  const typed = (key) => meaningOf(keys, { key, code: `Key${key.toUpperCase()}` });
  expect(typed('n')).toEqual({ tapped: 'newGame' });
  for (const { key } of game.cheats) expect(typed(key)).toHaveProperty('cheat');
});

test.each([
  ['on foot', smallShip, [turret], 6],
  ['in flight', dogfight, FIGHTERS, 3],
])(
  '%s, cheats do nothing until * and then give lives, upgrades and enemies',
  async (_, make, enemies, upgrades) => {
    const world = await make();
    const counts = () => [
      world.components.Lives.left[world.player],
      world.state.upgrades.length,
      allOf(world, enemies).length,
    ];
    hold(world, ['l', 'u', 'g', 'c'], 4);
    expect(counts()).toEqual([3, 0, 0]);
    hold(world, ['*', 'l', 'u', 'g'], 4);
    expect(counts()).toEqual([4, 1, 1]);
    hold(world, ['c', ...'uuuuuuu'], 8);
    expect(counts()).toEqual([4, upgrades, 5]);
  },
);

test('h frees the penguins and warps to the exit, which is then a short walk', () => {
  const world = smallShip();
  hold(world, ['*', 'h', 'h'], 3);
  expect(world.state.followers).toHaveLength(3);
  for (const follower of allOf(world, [penguin])) expect(gapTo(world, follower)).toBeLessThan(3);
  hold(world, 'KeyW', 200);
  expect(world).toMatchObject({ outcome: 'won', cheats: { used: true } });
});
