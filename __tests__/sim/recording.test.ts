import fc from 'fast-check';
import { angleSteps, FULL_THRUST, NO_COMMAND, thrustSteps } from '../../src/sim/command';
import { hashWorld } from '../../src/sim/hash';
import { commandsIn, readRecording } from '../../src/sim/recording';
import { Refusal } from '../../src/sim/refusal';
import { startRun } from '../../src/sim/run';
import { SETUP, tinyGame } from './tiny-game';
import { always, blockLevel } from './tiny-worlds';

const BUILD = 'build-a';
const room = blockLevel([[0, 0, 0]]);
const read = (text, build = BUILD) => readRecording(Buffer.from(text), build);

function runOf(commands) {
  const run = startRun(tinyGame(), room, SETUP);
  for (const command of commands) run.step(command);
  return run;
}

const TEXT = runOf([NO_COMMAND, NO_COMMAND, { ...NO_COMMAND, yaw: 9 }]).record(BUILD);

function edited(edit) {
  const recording = JSON.parse(TEXT);
  edit(recording);
  return JSON.stringify(recording);
}

test('a recording gives back its setup, every command and the final hash', () => {
  const angle = fc.integer({ min: -40_000, max: 40_000 });
  const thrust = fc.integer({ min: -FULL_THRUST, max: FULL_THRUST });
  const command = fc.record({
    yaw: angle,
    pitch: angle,
    roll: angle,
    surge: thrust,
    sway: thrust,
    heave: thrust,
    buttons: fc.nat(255),
    cheat: fc.nat(255),
  });
  always(
    [fc.array(fc.tuple(command, fc.integer({ min: 1, max: 3 })))],
    (held) => {
      const commands = held.flatMap(([one, ticks]) => Array(ticks).fill(one));
      const run = runOf(commands);
      const recording = read(run.record(BUILD));
      expect(recording.setup).toEqual(SETUP);
      expect([...commandsIn(recording.commands)]).toEqual(commands);
      expect(recording.checks.at(-1)).toEqual({ tick: commands.length, hash: hashWorld(run.world) });
    },
    30,
  );
});

test.each(Object.keys(NO_COMMAND))(
  'a held command takes one row, and a change of %s starts another',
  (field) => {
    const run = runOf([NO_COMMAND, NO_COMMAND, { ...NO_COMMAND, [field]: 1 }]);
    expect(read(run.record(BUILD)).commands.map(([ticks]) => ticks)).toEqual([2, 1]);
  },
);

test('commands never hold a negative zero, which a recording would lose', () => {
  expect([angleSteps(-1e-9), thrustSteps(-1e-9)]).toEqual([0, 0]);
});

test('a run can be recorded at any tick, and go on', () => {
  const run = runOf([]);
  for (let tick = 0; tick < 602; tick++) {
    if (tick < 2 || tick > 598) expect(read(run.record(BUILD)).checks.at(-1).tick).toBe(tick);
    run.step(NO_COMMAND);
  }
});

test('a recording survives an editor that adds a byte order mark and CRLF line ends', () => {
  const saved = `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(read(saved)).toEqual(read(TEXT));
});

test('another build refuses a recording by naming both builds, even if the format has changed', () => {
  expect(() => read(TEXT, 'build-b')).toThrow(/build-a.*build-b/);
  expect(() =>
    read(
      edited((r) => Object.assign(r, { commands: 'new' })),
      'build-b',
    ),
  ).toThrow(/build-a.*build-b/);
});

test.each([
  ['is empty', '', /not a recording/],
  ['is cut short', TEXT.slice(0, -20), /not complete JSON/],
  ['is binary', Uint8Array.of(0x89, 0x50, 0xff, 0), /not a recording/],
  ['is null', 'null', /not an Oddflight recording/],
  ['is other JSON', '{"name":"oddflight"}', /not an Oddflight recording/],
  ['has a negative seed', edited((r) => Object.assign(r.setup, { seed: -1 })), /setup\.seed/],
  [
    'has an unknown difficulty',
    edited((r) => Object.assign(r.setup, { difficulty: 'x' })),
    /setup\.difficulty/,
  ],
  ['has an unknown option', edited((r) => Object.assign(r.setup, { 'a\nb': 1 })), /damaged at "setup/],
  ['has too much thrust', edited((r) => r.commands[0].fill(FULL_THRUST + 1, 4, 5)), /commands\.0\.4/],
  ['has a fraction', edited((r) => r.commands[1].fill(0.5, 1, 2)), /commands\.1\.1/],
  ['has a short row', edited((r) => r.commands[0].pop()), /commands\.0/],
  ['would never end', edited((r) => r.commands[0].fill(1e15, 0, 1)), /commands\.0\.0/],
  ['has lost a row', edited((r) => r.commands.pop()), /do not match its 2 ticks/],
  ['has no hashes', edited((r) => r.checks.splice(0)), /checks/],
  ['has hashes out of order', edited((r) => r.checks.unshift(r.checks.at(-1))), /do not match/],
])('a recording that %s is refused in one line', (_, text, message) => {
  for (const expected of [Refusal, message, /^.+$/]) expect(() => read(text)).toThrow(expected);
});
