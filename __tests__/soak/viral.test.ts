import { freshRuns } from './fresh-runs';

test('on normal, ace wins at least 19 of 20, in five to eight minutes', () => {
  const { wins, medianSeconds } = freshRuns(20, 'viral', '--pilot', 'ace');
  expect(wins).toBeGreaterThanOrEqual(19);
  expect(medianSeconds).toBeGreaterThanOrEqual(300);
  expect(medianSeconds).toBeLessThanOrEqual(480);
});

test('on normal, novice wins some and loses some', () => {
  const { reports } = freshRuns(20, 'viral', '--pilot', 'novice');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'lost']));
});

test('idle always loses, even on easy', () => {
  const { reports } = freshRuns(5, 'viral', '--pilot', 'idle', '--difficulty', 'easy');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['lost']));
});
