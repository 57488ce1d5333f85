import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { GAME_IDS } from '../games/list';
import { readChoice, readRunOptions, readThreshold, readVariant, readWholeNumber } from '../sim/options';
import { MOST_RECORDING_BYTES, MOST_TICKS, readRecording } from '../sim/recording';
import { Refusal } from '../sim/refusal';
import { DIFFICULTIES, PILOTS } from '../sim/setup';
import { TICKS_A_SECOND, ticksIn } from '../sim/time';
import { readUpTo, write } from './files';
import { buildArena, type Report, replay, simulate } from './headless';
import { inspect } from './inspect';
import { loadRecordedGame, loadWithLevel } from './level';
import { serve } from './serve';

const JSON_OPTION = ['--json', 'print one JSON object'] as const;
const LEVEL_OPTION = ['--level <file>', "a level to play in place of the game's own"] as const;
const THRESHOLD_OPTION = [
  '--threshold <T>',
  'the least intensity to keep of a scan (default: a guess)',
] as const;
const LARGEST_PORT = 65_535;

function print(report: Report, json?: boolean): void {
  const { game, seed, outcome, ticks, score, hash, escapes, tickMs } = report;
  const forPeople = [
    `${game}, seed ${seed}: ${outcome} after ${ticks} ticks (${Math.round(ticks / TICKS_A_SECOND)} s)`,
    `Score    ${score}`,
    `Hash     ${hash}`,
    `Escapes  ${escapes}`,
    `Tick     ${tickMs.p50} ms median, ${tickMs.p99} ms 99th percentile, ${tickMs.max} ms worst`,
  ];
  console.log(json ? JSON.stringify(report) : forPeople.join('\n'));
}

function complain(message: string): void {
  console.error(
    `oddflight: ${message
      .replace(/^error: /, '')
      .trim()
      .replaceAll(/\s*\n\s*/g, ' ')}`,
  );
}

const program = new Command('oddflight')
  .description('Serves the Oddflight arcade on localhost, or plays its games with no screen.')
  .version(BUILD_ID, '--version', 'print the name of this build')
  .configureOutput({ outputError: complain })
  .enablePositionalOptions()
  .allowExcessArguments()
  .option('--port <N>', 'the port to serve on, or 0 for any free one', '8080')
  .option(...JSON_OPTION)
  .action(async (options) => {
    for (const word of program.args) readChoice('command', word, ['sim', 'replay', 'inspect']);
    const site = fileURLToPath(new URL('../web', import.meta.url));
    const url = await serve(site, readWholeNumber('port', options.port, LARGEST_PORT));
    console.log(options.json ? JSON.stringify({ url }) : `Oddflight is ready at ${url} (Ctrl+C stops it)`);
  });

program
  .command('sim')
  .description('let an autopilot play a game')
  .allowExcessArguments(false)
  .argument('<game>', GAME_IDS.join(', '))
  .option('--seed <N>', 'the seed of the run (default: 1)')
  .option('--pilot <name>', `${PILOTS.join(', ')} (default: ace)`)
  .option('--difficulty <level>', `${DIFFICULTIES.join(', ')} (default: normal)`)
  .option('--mode <name>', "one of the game's modes, if it has any")
  .option('--ducks <N>', 'the size of the flock, in a free hunt')
  .option(...LEVEL_OPTION)
  .option(...THRESHOLD_OPTION)
  .option('--ticks <N>', `stop after so many ticks, at ${TICKS_A_SECOND} a second`, String(ticksIn(30 * 60)))
  .option('--record <file>', 'write a recording of the run')
  .option(...JSON_OPTION)
  .action(async (name: string, options) => {
    const range = readThreshold(options.threshold);
    if (range && options.level === undefined)
      throw new Refusal('A threshold needs a scan, given with --level.');
    const { game, level } = await loadWithLevel(readChoice('game', name, GAME_IDS), options.level, { range });
    const { seed = 1, pilot = 'ace', difficulty = 'normal' } = readRunOptions(options);
    const ticks = readWholeNumber('number of ticks', options.ticks, MOST_TICKS);
    const setup = { game: game.id, ...readVariant(options, game), level, stage: 0, seed, difficulty };
    const { report, run } = simulate(await buildArena(game, setup), setup, pilot, ticks);
    if (options.record !== undefined) await write(options.record, run.record(BUILD_ID));
    print(report, options.json);
  });

program
  .command('replay')
  .description('play a recording again and check its hashes')
  .allowExcessArguments(false)
  .argument('<file>', 'a recording made by this build')
  .option(...LEVEL_OPTION)
  .option(...JSON_OPTION)
  .action(async (path: string, options) => {
    const recording = readRecording(await readUpTo(path, MOST_RECORDING_BYTES), BUILD_ID);
    const id = readChoice('game', recording.setup.game, GAME_IDS);
    const game = await loadRecordedGame(id, recording.setup.level, options.level);
    readVariant({ mode: recording.setup.mode, ducks: recording.setup.ducks?.toString() }, game);
    print(replay(await buildArena(game, recording.setup), recording), options.json);
  });

program
  .command('inspect')
  .description('check a scan, a level or a model, and describe it')
  .allowExcessArguments(false)
  .argument(
    '<file>',
    'a NIfTI scan (.nii, .nii.gz, .hdr or .img), a Descent level or archive, or a mine, campaign, terrain or model in JSON',
  )
  .option(...THRESHOLD_OPTION)
  .option('--out <file.glb>', "write a model, or a scan's surface in metres, as binary glTF")
  .option(...JSON_OPTION)
  .action(async (path: string, { threshold, out, json }) =>
    console.log(await inspect(path, { range: readThreshold(threshold), out, json })),
  );

program.parseAsync().catch((error: Error) => {
  complain(error.message);
  process.exitCode = 1;
});
