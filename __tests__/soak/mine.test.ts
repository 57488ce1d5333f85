import { freshRuns } from './fresh-runs';

jest.setTimeout(3_600_000);

test('ace finishes the campaign at least 19 times in 20', () => {
  expect(freshRuns(20, 'mine', '--pilot', 'ace').wins).toBeGreaterThanOrEqual(19);
});

test('novice finishes it sometimes', () => {
  const { reports } = freshRuns(20, 'mine', '--pilot', 'novice');
  expect(new Set(reports.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'lost']));
});

test('idle never does', () => {
  expect(freshRuns(3, 'mine', '--pilot', 'idle').wins).toBe(0);
});
