import { buildArena, simulate } from '../../../src/cli/headless';
import { findProblems } from '../../../src/formats/mine/problems';
import { game } from '../../../src/games/mine/game';
import { SETUP } from './small-mine';

const building = buildArena(game, SETUP);

test('the campaign is three sound mines of 150 to 400 cubes, with the boss in the last', async () => {
  const mines = (await building).stages.map(({ built }) => built.mine);
  expect(mines.map(({ objects }) => objects.some(({ kind }) => kind === 'foreman'))).toEqual([
    false,
    false,
    true,
  ]);
  for (const mine of mines) {
    expect(findProblems(mine)).toEqual([]);
    expect(mine.cubes.length).toBeGreaterThanOrEqual(150);
    expect(mine.cubes.length).toBeLessThanOrEqual(400);
  }
});

test('ace finishes the campaign, and nothing leaves the mines', async () => {
  const { report, run } = simulate(await building, SETUP, 'ace', 60_000);
  expect([report.outcome, report.escapes, run.stage, run.world.cheats.used]).toEqual(['won', 0, 2, false]);
});

test('idle gets nowhere', async () => {
  const { report, run } = simulate(await building, SETUP, 'idle', 3600);
  expect([report.outcome, report.score, run.stage]).toEqual(['running', 0, 0]);
});
