import { freshRuns } from './fresh-runs';

const TWO_MINUTES = ['--ticks', '7200'];

test('in Classic, ace scores at least 50 on each of 20 seeds', () => {
  const { reports } = freshRuns(20, 'asteroids', '--pilot', 'ace', ...TWO_MINUTES);
  expect(Math.min(...reports.map(({ score }) => score))).toBeGreaterThanOrEqual(50);
});

test('in Classic, idle is hit within two minutes', () => {
  const { reports } = freshRuns(20, 'asteroids', '--pilot', 'idle', ...TWO_MINUTES);
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['lost']));
});

test('ace wins Storm at least 19 times in 20, in about three minutes', () => {
  const { wins, medianSeconds } = freshRuns(20, 'asteroids', '--mode', 'storm', '--pilot', 'ace');
  expect(wins).toBeGreaterThanOrEqual(19);
  expect(Math.abs(medianSeconds - 180)).toBeLessThan(20);
});

test('novice wins some Storms and loses some', () => {
  const { reports } = freshRuns(20, 'asteroids', '--mode', 'storm', '--pilot', 'novice');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'lost']));
});

test('Classic is too much for novice in the end', () => {
  const { reports } = freshRuns(5, 'asteroids', '--pilot', 'novice');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['lost']));
});
