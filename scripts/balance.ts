import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { type Arena, buildArena, pilotedCommands } from '../src/cli/headless';
import { GAME_IDS, loadGame } from '../src/games/list';
import { readChoice, readVariant, readWholeNumber } from '../src/sim/options';
import { outcomeOf } from '../src/sim/run';
import { DIFFICULTIES, PILOTS, type PilotName, type Setup } from '../src/sim/setup';
import { TICK_SECONDS, ticksIn } from '../src/sim/time';
import { watchPacing } from './pacing';

const MOST_TICKS = ticksIn(30 * 60);
const LARGEST_FIRST_SEED = 1e9;

const program = new Command('npm run balance --')
  .description('Lets an autopilot play many seeds, and prints how often it wins and how the play is paced.')
  .argument('<game>', GAME_IDS.join(', '))
  .option('--pilot <name>', PILOTS.join(', '), 'novice')
  .option('--difficulty <levels...>', 'one row for each', [...DIFFICULTIES])
  .option('--mode <name>', "one of the game's modes, if it has any")
  .option('--runs <N>', 'for each row', '50')
  .option('--seed <N>', 'the first seed (default: a fresh one)')
  .option('--each', 'also print a line for each run')
  .parse();
const options = program.opts();

function play(arena: Arena, setup: Setup, pilot: PilotName) {
  const { run, commands } = pilotedCommands(arena, setup, pilot, MOST_TICKS);
  const pacing = watchPacing();
  for (const command of commands) {
    run.step(command);
    pacing.afterTick(run.world);
  }
  const { tick, score, causeOfDeath } = run.world;
  const { firstTargetSeconds: first, longestLullSeconds: lull } = pacing;
  const result = { outcome: outcomeOf(run), seconds: tick * TICK_SECONDS, first, lull };
  if (options.each) {
    console.log(
      `seed ${setup.seed}: ${result.outcome} in stage ${run.stage} after ${result.seconds.toFixed(0)} s,`,
      `score ${score}, last death "${causeOfDeath}", first target ${first.toFixed(1)} s, lull ${lull.toFixed(0)} s`,
    );
  }
  return result;
}

function medianAndMost(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[sorted.length >> 1], sorted.at(-1)].map((value) => value?.toFixed(1) ?? '-').join(', ');
}

const game = await loadGame(readChoice('game', program.args[0], GAME_IDS));
const pilot = readChoice('pilot', options.pilot, PILOTS);
const runs = readWholeNumber('number of runs', options.runs, 10_000, 1);
const firstSeed = readWholeNumber(
  'seed',
  options.seed ?? `${randomInt(LARGEST_FIRST_SEED)}`,
  LARGEST_FIRST_SEED,
);
const base: Setup = {
  game: game.id,
  ...readVariant(options, game),
  stage: 0,
  seed: firstSeed,
  difficulty: 'normal',
};
const arena = await buildArena(game, base);

console.log(`${game.id}, ${pilot}, seeds from ${firstSeed}. Seconds are the median and the most.`);
for (const level of options.difficulty) {
  const difficulty = readChoice('difficulty', level, DIFFICULTIES);
  const results = Array.from({ length: runs }, (_, index) =>
    play(arena, { ...base, difficulty, seed: firstSeed + index }, pilot),
  );
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const unfinished = results.filter(({ outcome }) => outcome === 'running');
  console.log(
    [
      `${difficulty}: won ${wins.length} of ${runs} (${unfinished.length} unfinished)`,
      `a win takes ${medianAndMost(wins.map(({ seconds }) => seconds))}`,
      `first target ${medianAndMost(results.map(({ first }) => first))}`,
      `longest lull ${medianAndMost(results.map(({ lull }) => lull))}`,
    ].join('; '),
  );
}
