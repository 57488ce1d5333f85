import type { ReadonlyVec3 } from '../math/vector';
import type { Command } from '../sim/command';
import type { Game } from '../sim/game';
import { hashWorld } from '../sim/hash';
import { commandsIn, type Recording } from '../sim/recording';
import { Refusal } from '../sim/refusal';
import { outcomeOf, pilotFor, type Run, startRun } from '../sim/run';
import { select } from '../sim/select';
import type { PilotName, Setup } from '../sim/setup';
import type { Outcome, World } from '../sim/world';

export interface Report {
  game: string;
  seed: number;
  outcome: Outcome;
  ticks: number;
  score: number;
  hash: string;
  /** How many entities were ever found outside the level. */
  escapes: number;
  tickMs: { p50: number; p99: number; max: number };
}

/** A game whose stages are built and ready for any number of runs. */
export interface Arena {
  game: Game;
  stages: { built: unknown; contains(point: ReadonlyVec3, world: World): boolean }[];
}

export async function buildArena(game: Game, setup: Setup): Promise<Arena> {
  if (!game.stages[setup.stage]) throw new Refusal(`The game ${game.id} has no stage ${setup.stage}.`);
  const stages = game.stages.map(async (stage) => {
    const built = await stage.build();
    return { built, contains: stage.containment(built) };
  });
  return { game, stages: await Promise.all(stages) };
}

const begin = ({ game, stages }: Arena, setup: Setup) => startRun(game, stages[setup.stage].built, setup);

function moveOn({ stages }: Arena, run: Run): void {
  if (run.isBetweenStages()) run.enterNextStage(stages[run.stage + 1].built);
}

function percentiles(times: number[]): Report['tickMs'] {
  const sorted = Float64Array.from(times).sort();
  const at = (share: number) => Number((sorted[Math.floor(share * (sorted.length - 1))] ?? 0).toFixed(3));
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

function noteEscapes(escaped: Set<string>, { world, stage }: Run, { stages }: Arena): void {
  const { contains } = stages[stage];
  const { Pose, Identity } = world.components;
  for (const entity of select(world, [Pose])) {
    if (!contains(Pose.position[entity], world)) escaped.add(`${stage} ${Identity.serial[entity]}`);
  }
}

function play(arena: Arena, run: Run, commands: Iterable<Command>): Report {
  const times: number[] = [];
  const escaped = new Set<string>();
  for (const command of commands) {
    const began = performance.now();
    run.step(command);
    times.push(performance.now() - began);
    noteEscapes(escaped, run, arena);
  }
  const { world, setup } = run;
  return {
    game: arena.game.id,
    seed: setup.seed,
    outcome: outcomeOf(run),
    ticks: world.tick,
    score: world.score,
    hash: hashWorld(world),
    escapes: escaped.size,
    tickMs: percentiles(times),
  };
}

/** A new run, and an autopilot's commands for it until the game ends or `mostTicks` have passed. */
export function pilotedCommands(arena: Arena, setup: Setup, pilotName: PilotName, mostTicks: number) {
  const run = begin(arena, setup);
  const pilot = pilotFor(arena.game, pilotName, run);
  function* commands() {
    while (outcomeOf(run) === 'running' && run.world.tick < mostTicks) {
      moveOn(arena, run);
      yield pilot();
    }
  }
  return { run, commands: commands() };
}

export function simulate(arena: Arena, setup: Setup, pilotName: PilotName, mostTicks: number) {
  const { run, commands } = pilotedCommands(arena, setup, pilotName, mostTicks);
  return { report: play(arena, run, commands), run };
}

/** Plays a recording again, and refuses it at the first hash that differs. */
export function replay(arena: Arena, recording: Recording): Report {
  const run = begin(arena, recording.setup);
  const hashes = new Map(recording.checks.map(({ tick, hash }) => [tick, hash]));
  function check(): void {
    const recorded = hashes.get(run.world.tick);
    if (recorded === undefined || recorded === hashWorld(run.world)) return;
    throw new Refusal(
      `This recording is damaged: it stops matching its own hashes by tick ${run.world.tick}.`,
    );
  }
  function* commands() {
    for (const command of commandsIn(recording.commands)) {
      check();
      moveOn(arena, run);
      yield command;
    }
    check();
  }
  return play(arena, run, commands());
}
