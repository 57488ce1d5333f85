import { buildArena, replay, simulate } from '../../src/cli/headless';
import { hashWorld } from '../../src/sim/hash';
import { readRecording } from '../../src/sim/recording';
import { Refusal } from '../../src/sim/refusal';
import { despawn, spawn } from '../../src/sim/spawn';
import { SETUP, tinyGame } from '../sim/tiny-game';
import { BLOCK, ball } from '../sim/tiny-worlds';

const arenaOf = (...rules) => buildArena(tinyGame(...rules), SETUP);
const recordingOf = (run) => readRecording(Buffer.from(run.record('build')), 'build');

test('a simulation stops at its limit of ticks, and reports the state of the world', async () => {
  const arena = await arenaOf((world) => world.score++);
  const { report, run } = simulate(arena, SETUP, 'ace', 50);
  expect(report).toEqual({
    game: SETUP.game,
    seed: SETUP.seed,
    outcome: 'running',
    ticks: 50,
    score: 50,
    hash: hashWorld(run.world),
    escapes: 0,
    tickMs: { p50: expect.any(Number), p99: expect.any(Number), max: expect.any(Number) },
  });
});

test.each(['won', 'lost'])('a simulation stops as soon as the game is %s', async (outcome) => {
  const arena = await arenaOf((world) => world.tick === 9 && Object.assign(world, { outcome }));
  expect(simulate(arena, SETUP, 'idle', 50).report).toMatchObject({ outcome, ticks: 10 });
});

test('a run of no ticks still has a report and a recording', async () => {
  const arena = await arenaOf();
  const { report, run } = simulate(arena, SETUP, 'ace', 0);
  expect(report).toMatchObject({ ticks: 0, tickMs: { p50: 0, p99: 0, max: 0 } });
  expect(replay(arena, recordingOf(run))).toEqual(report);
});

test('the idle pilot does nothing', async () => {
  const { run } = simulate(await arenaOf(), SETUP, 'idle', 50);
  expect(recordingOf(run).commands).toEqual([[50, 0, 0, 0, 0, 0, 0, 0, 0]]);
});

test('escapes counts each entity that was ever outside, once, even if it has gone and its id is reused', async () => {
  let stray = 0;
  const arena = await arenaOf((world) => {
    if (world.tick === 5 || world.tick === 20) stray = spawn(world, ball, { at: [BLOCK, 0, 0] });
    if (world.tick === 6 || world.tick === 30) despawn(world, stray);
  });
  const { report, run } = simulate(arena, SETUP, 'idle', 50);
  expect(report.escapes).toBe(2);
  expect(replay(arena, recordingOf(run)).escapes).toBe(2);
});

test('a stage that the game does not have is refused', async () => {
  await expect(buildArena(tinyGame(), { ...SETUP, stage: 1 })).rejects.toThrow(Refusal);
});

describe('a replay', () => {
  const TICKS = 700;
  let arena = null;
  let played = null;
  beforeAll(async () => {
    arena = await arenaOf();
    played = simulate(arena, SETUP, 'ace', TICKS);
  });

  test('ends as the run did', () => {
    expect(replay(arena, recordingOf(played.run))).toEqual({ ...played.report, tickMs: expect.anything() });
  });

  test.each([
    ['seed', ({ setup }) => setup.seed++, 0],
    ['first command', ({ commands }) => commands[0][1]++, 600],
    ['last hash', ({ checks }) => Object.assign(checks.at(-1), { hash: '0' }), TICKS],
  ])('refuses a recording whose %s was changed, at the first hash that differs', (_, edit, tick) => {
    const recording = recordingOf(played.run);
    edit(recording);
    expect(() => replay(arena, recording)).toThrow(Refusal);
    expect(() => replay(arena, recording)).toThrow(`by tick ${tick}.`);
  });
});
