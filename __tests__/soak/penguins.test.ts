import { randomInt } from 'node:crypto';
import { buildArena, simulate } from '../../src/cli/headless';
import { game } from '../../src/games/penguins/game';
import { generateShip } from '../../src/games/penguins/ship/generate';
import { shipTriangles } from '../../src/games/penguins/ship/triangles';
import { SETUP } from '../games/penguins/small-ship';
import { faultsOf } from '../games/penguins/surveyor';

async function outcomesOf(count, pilot, difficulty = 'normal', mostTicks = 60 * 60 * 15) {
  const arena = await buildArena(game, SETUP);
  const first = randomInt(1e9);
  const reports = Array.from(
    { length: count },
    (_, index) => simulate(arena, { ...SETUP, seed: first + index, difficulty }, pilot, mostTicks).report,
  );
  const wins = reports.filter(({ outcome }) => outcome === 'won').length;
  process.stdout.write(`penguins ${pilot}, seeds from ${first}: won ${wins} of ${count}\n`);
  expect(reports.filter(({ escapes }) => escapes > 0)).toEqual([]);
  return { wins, outcomes: new Set(reports.map(({ outcome }) => outcome)) };
}

test('each of 10,000 ships sprawls, has its special rooms, and can be walked round its furniture', () => {
  for (let seed = 0; seed < 10_000; seed++) {
    const plan = generateShip(seed);
    expect([seed, ...faultsOf(plan, shipTriangles(plan))]).toEqual([seed]);
  }
});

test('on normal, ace wins at least 19 of 20', async () => {
  expect((await outcomesOf(20, 'ace')).wins).toBeGreaterThanOrEqual(19);
});

test('on normal, novice wins some and loses some', async () => {
  expect((await outcomesOf(20, 'novice')).outcomes).toEqual(new Set(['won', 'lost']));
});

test('idle never wins, even on easy', async () => {
  expect((await outcomesOf(5, 'idle', 'easy', 60 * 60 * 5)).wins).toBe(0);
});
