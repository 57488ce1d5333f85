import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { oddflight, scratchFolder } from './fixtures';

const folder = scratchFolder();
const recording = join(folder, 'run.json');

function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(/^oddflight: .+\n$/);
  expect(stderr).toContain(message);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
}

test('sim reports a run and records it, and replay gives the same hash', () => {
  const report = JSON.parse(
    oddflight('sim', 'viral', '--seed', '7', '--ticks', '900', '--record', recording, '--json').stdout,
  );
  expect(report).toEqual({
    game: 'viral',
    seed: 7,
    outcome: 'running',
    ticks: 900,
    score: expect.any(Number),
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    escapes: 0,
    tickMs: { p50: expect.any(Number), p99: expect.any(Number), max: expect.any(Number) },
  });
  expect(oddflight('replay', recording).stdout).toContain(report.hash);

  const text = readFileSync(recording, 'utf8');
  writeFileSync(recording, text.replace('"seed":7', '"seed":8'));
  expectRefusal(oddflight('replay', recording), 'stops matching');
  writeFileSync(recording, text.slice(0, 200));
  expectRefusal(oddflight('replay', recording), 'damaged');
});

test.each([
  [['sim', 'chess'], 'Unknown game "chess"'],
  [['sim'], 'missing required argument'],
  [['sim', 'viral', '--pilot', 'dog'], 'Unknown pilot "dog"'],
  [['sim', 'viral', '--seed', '1.5'], 'whole number'],
  [['sim', 'viral', '--sed', '1'], "unknown option '--sed'"],
  [['sim', 'asteroids', '--mode', 'drizzle'], 'Choose from: classic, storm'],
  [['sim', 'viral', '--mode', 'storm'], 'This game has no modes'],
  [['fly'], 'Unknown command "fly"'],
  [['--port', '70000'], 'from 0 to 65535'],
  [['replay', 'no-such-file'], 'no such file'],
  [['replay', 'package.json'], 'not an Oddflight recording'],
])('%j gets one clear line', (args, message) => {
  expectRefusal(oddflight(...args), message);
});

test('a busy port gets one clear line', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const result = oddflight('--port', String(squatter.address().port));
  squatter.close();
  expectRefusal(result, 'already in use');
});

test.each([[[]], [['sim']], [['replay']]])('%j has help', (command) => {
  expect(oddflight(...command, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--json'),
  });
});
