import { readFileSync } from 'node:fs';
import { readAddress } from '../../src/app/address';
import { challengeLink, dailyRun, newTour, resumeAt, TOUR } from '../../src/app/outing';
import { openProfile } from '../../src/app/profile';
import { parseProfile } from '../../src/app/profile-format';
import { createRecords, THE_TOUR } from '../../src/app/records';
import { GAME_IDS, loadGame } from '../../src/games/list';
import { startRun } from '../../src/sim/run';

const CARDS = Object.fromEntries(GAME_IDS.map((id) => [id, { medalScores: () => [10, 20, 30] }]));

function visit(items = new Map(), pilot = undefined) {
  const profile = openProfile(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  }));
  return { items, profile, records: createRecords(profile, CARDS, pilot) };
}

function runOf({ bill, fixed }, { outcome = 'won', score = 0, stage = 0, cheated = false } = {}) {
  const setup = { game: bill.id, stage: 0, seed: 7, difficulty: 'normal', ...fixed };
  const checkpoint = { ...setup, stage, carried: { tick: 9, score: 1, cheated } };
  return {
    setup,
    stage,
    checkpoint,
    world: { outcome, score, cheats: { used: cheated } },
    isBetweenStages: () => false,
    nextCheckpoint: () => checkpoint,
  };
}

const MINE = { bill: { id: 'mine' } };

test('the Tour goes through its games in order, from a reload after each, and adds up their scores', () => {
  const { items } = visit();
  const played = [];
  let result = {};
  for (let outing = newTour(7, 'hard'); outing; outing = visit(items).records.toContinue(THE_TOUR)) {
    played.push([outing.bill.id, outing.fixed.seed, outing.fixed.difficulty]);
    result = visit(items).records.finish(outing, runOf(outing, { score: 100 }));
  }
  expect(played).toEqual(['mallard', 'asteroids', 'penguins', 'mine', 'viral'].map((id) => [id, 7, 'hard']));
  expect(result).toMatchObject({ endsTour: true, total: 500, best: { score: 500, isNew: true } });
});

test('a cheat in any game of the Tour keeps its total out of the records', () => {
  const { records, profile } = visit();
  for (let outing = newTour(7, 'easy'); outing; )
    outing = records.finish(outing, runOf(outing, { score: 1, cheated: outing.tour.leg === 1 })).onward;
  expect(profile.best({ game: THE_TOUR, difficulty: 'easy' })).toBeUndefined();
});

test('a checkpoint outlasts a defeat, which offers it, and goes with victory', () => {
  const { records } = visit();
  const run = runOf(MINE, { stage: 1, outcome: 'lost' });
  records.reach(MINE, run);
  expect(records.finish(MINE, run).onward.from).toEqual(run.checkpoint);
  expect(records.toContinue('mine').from).toEqual(run.checkpoint);
  records.finish(MINE, runOf(MINE, { stage: 2 }));
  expect(records.toContinue('mine')).toBeUndefined();
});

test("no autopilot, opened level, daily run or cheat touches a person's checkpoint", () => {
  const { records, items } = visit();
  records.reach(MINE, runOf(MINE, { stage: 2 }));
  const robot = visit(items, 'ace').records;
  robot.reach(MINE, runOf(MINE, { stage: 1 }));
  robot.finish(MINE, runOf(MINE));
  records.finish({ bill: { id: 'mine', level: {} } }, runOf({ ...MINE, fixed: { level: { hash: 'a' } } }));
  for (const [outing, cheated] of [
    [{ ...MINE, isApart: true }, false],
    [MINE, true],
  ]) {
    records.reach(outing, runOf(MINE, { stage: 1, cheated }));
    records.finish(outing, runOf(MINE, { cheated }));
  }
  expect(records.toContinue('mine').from.stage).toBe(2);
});

test.each([
  [9, undefined],
  [10, 'bronze'],
  [29, 'silver'],
  [99, 'gold'],
])('a score of %i earns %s, unless it was cheated', (score, medal) => {
  const { records, profile } = visit();
  expect(records.finish(MINE, runOf(MINE, { score, cheated: true })).medal).toBeUndefined();
  expect(records.finish(MINE, runOf(MINE, { score })).medal).toBe(medal);
  expect(profile.medal({ game: 'mine', difficulty: 'normal' })).toBe(medal);
});

test('a checkpoint of an unknown game or leg is not offered', () => {
  const { setup } = runOf(MINE);
  expect(resumeAt({ setup: { ...setup, game: 'chess' } })).toBeUndefined();
  expect(
    resumeAt({ setup: { ...setup, game: 'chess' }, tour: { leg: 9, total: 0, counts: true } }),
  ).toBeUndefined();
  expect(resumeAt({ setup, tour: { leg: TOUR.legs.length, total: 0, counts: true } })).toBeUndefined();
});

test('the daily run is the same all through a UTC day, and visits every game in five days', () => {
  expect(dailyRun(new Date('2027-03-09T00:00Z'))).toEqual(dailyRun(new Date('2027-03-09T15:59-08:00')));
  expect(dailyRun(new Date('2027-03-09T12:00Z')).fixed.seed).toBe(20270309);
  const week = [1, 2, 3, 4, 5].map((day) => dailyRun(new Date(`2027-03-0${day}T12:00Z`)).bill.id);
  expect(week.sort()).toEqual([...GAME_IDS].sort());
});

test("a challenge's link asks for the same run, under the page's own path and with nothing else of its address", () => {
  const setup = { game: 'asteroids', mode: 'storm', stage: 0, seed: 42, difficulty: 'hard' };
  const link = new URL(challengeLink('https://example.org/play/?pilot=ace#top', setup, 310));
  expect(link.origin + link.pathname + link.hash).toBe('https://example.org/play/');
  expect(readAddress(link.search, () => ({ modes: ['classic', 'storm'] }))).toEqual({
    game: 'asteroids',
    mode: 'storm',
    seed: 42,
    difficulty: 'hard',
    beat: 310,
  });
});

test('every checkpoint in a profile of format version 1 still begins its stage', async () => {
  const { checkpoints } = parseProfile(readFileSync('__tests__/stored/version-1.profile.json', 'utf8'));
  for (const checkpoint of Object.values(checkpoints)) {
    const { bill, from } = resumeAt(checkpoint);
    const game = await loadGame(bill.id);
    const run = startRun(game, await game.stages[from.stage].build(), from);
    expect([run.stage, run.world.score]).toEqual([from.stage, from.carried?.score ?? 0]);
  }
});
