import { generateShip } from '../../src/games/penguins/ship/generate';
import { shipTriangles } from '../../src/games/penguins/ship/triangles';
import { faultsOf } from '../games/penguins/surveyor';
import { freshRuns } from './fresh-runs';

jest.setTimeout(3_600_000);

test('each of 10,000 ships sprawls, has its special rooms, and can be walked round its furniture', () => {
  for (let seed = 0; seed < 10_000; seed++) {
    const plan = generateShip(seed);
    expect([seed, ...faultsOf(plan, shipTriangles(plan))]).toEqual([seed]);
  }
});

test('on normal, ace wins at least 19 of 20, in about three minutes a stage', () => {
  const { wins, medianSeconds } = freshRuns(20, 'penguins', '--pilot', 'ace');
  expect(wins).toBeGreaterThanOrEqual(19);
  expect(medianSeconds / 2).toBeGreaterThan(140);
  expect(medianSeconds / 2).toBeLessThan(220);
});

test('on normal, novice wins some and loses some', () => {
  const { reports } = freshRuns(20, 'penguins', '--pilot', 'novice');
  expect(reports.map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(['won', 'lost']));
});

test('idle never wins, even on easy', () => {
  expect(freshRuns(5, 'penguins', '--pilot', 'idle', '--difficulty', 'easy', '--ticks', '18000').wins).toBe(
    0,
  );
});
