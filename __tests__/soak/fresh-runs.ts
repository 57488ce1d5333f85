import { randomInt } from 'node:crypto';
import { oddflight } from '../browser/fixtures';

/** Plays seeds that nobody has tuned to with the built command line, and prints what came of them. */
export function freshRuns(count, game, ...options) {
  const first = randomInt(1e9);
  const reports = Array.from({ length: count }, (_, index) =>
    JSON.parse(oddflight('sim', game, '--seed', String(first + index), '--json', ...options).stdout),
  );
  const wins = reports.filter(({ outcome }) => outcome === 'won');
  const seconds = wins.map(({ ticks }) => Math.round(ticks / 60)).sort((a, b) => a - b);
  process.stdout.write(
    `${game} ${options.join(' ')}, seeds from ${first}: won ${wins.length} of ${count} in ${seconds} s\n`,
  );
  expect(reports.filter(({ escapes }) => escapes > 0)).toEqual([]);
  return { reports, wins: wins.length, medianSeconds: seconds[Math.floor(seconds.length / 2)] };
}
