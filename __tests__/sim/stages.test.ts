import * as v from 'valibot';
import { buildArena, replay, simulate } from '../../src/cli/headless';
import { NO_COMMAND } from '../../src/sim/command';
import { readRecording } from '../../src/sim/recording';
import { outcomeOf, startRun } from '../../src/sim/run';
import { SETUP, STAGE_TICKS, twoStages } from './tiny-game';

const recordingOf = (run) => readRecording(new TextEncoder().encode(run.record('test')), 'test');

test('a run goes on through its stages with its score, its clock and what it carries', async () => {
  const { report, run } = simulate(await buildArena(twoStages(), SETUP), SETUP, 'ace', 9999);
  expect(report).toMatchObject({ outcome: 'won', ticks: 2 * STAGE_TICKS, score: 10 });
  expect(run.world.state.carried).toEqual({ leftAt: STAGE_TICKS });
});

test.each([STAGE_TICKS - 1, STAGE_TICKS, STAGE_TICKS + 1, 2 * STAGE_TICKS])(
  'a recording of %i ticks replays across the change of stage',
  async (ticks) => {
    const arena = await buildArena(twoStages(), SETUP);
    const { report, run } = simulate(arena, SETUP, 'ace', ticks);
    expect(report.outcome).toBe(ticks < 2 * STAGE_TICKS ? 'running' : 'won');
    expect(replay(arena, recordingOf(run)).hash).toBe(report.hash);
  },
);

test('a recording saved in a briefing replays, and a cheat still counts in the next stage', async () => {
  const game = twoStages();
  const arena = await buildArena(game, SETUP);
  const run = startRun(game, arena.stages[0].built, SETUP);
  while (!run.isBetweenStages()) run.step(NO_COMMAND);
  expect(outcomeOf(run)).toBe('running');
  run.enterNextStage(arena.stages[1].built);
  expect(replay(arena, recordingOf(run))).toMatchObject({ ticks: STAGE_TICKS, outcome: 'running' });

  const cheated = startRun(game, arena.stages[0].built, SETUP);
  Object.assign(cheated.world.cheats, { on: true, used: true });
  cheated.enterNextStage(arena.stages[1].built);
  expect(cheated.world.cheats).toEqual({ on: true, used: true });
});

test('a run begun from a stored checkpoint plays, records and replays as the whole run did', async () => {
  const arena = await buildArena(twoStages(), SETUP);
  const whole = simulate(arena, SETUP, 'ace', 9999);
  const resumed = simulate(arena, JSON.parse(JSON.stringify(whole.run.checkpoint)), 'ace', 9999);
  expect(resumed.report.hash).toBe(whole.report.hash);
  expect(replay(arena, recordingOf(resumed.run)).hash).toBe(whole.report.hash);
});

test('a checkpoint whose kit is damaged is refused', async () => {
  const game = { ...twoStages(), kitSchema: v.object({ leftAt: v.number() }) };
  const setup = {
    ...SETUP,
    stage: 1,
    carried: { tick: 1, score: 0, cheated: false, kit: { leftAt: 'noon' } },
  };
  const built = await game.stages[1].build();
  expect(() => startRun(game, built, setup)).toThrow(/damaged/);
});
