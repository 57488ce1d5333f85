import { freshRuns } from './fresh-runs';

jest.setTimeout(3_600_000);

test('ace wins at least 19 of 20', () => {
  expect(freshRuns(20, 'mallard', '--pilot', 'ace').wins).toBeGreaterThanOrEqual(19);
});

test('novice wins some and loses some', () => {
  const { reports } = freshRuns(16, 'mallard', '--pilot', 'novice');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'lost']));
});

test('idle loses', () => {
  const { reports } = freshRuns(3, 'mallard', '--pilot', 'idle');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['lost']));
});
