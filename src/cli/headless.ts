import type { ReadonlyVec3 } from '../math/vector';
import type { Command } from '../sim/command';
import type { Game } from '../sim/game';
import { hashWorld } from '../sim/hash';
import { commandsIn, type Recording } from '../sim/recording';
import { Refusal } from '../sim/refusal';
import { pilotFor, type Run, stageOf, startRun } from '../sim/run';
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

/** A stage that is built and ready for any number of runs. */
export interface Arena {
  game: Game;
  built: unknown;
  contains(point: ReadonlyVec3, world: World): boolean;
}

export async function buildArena(game: Game, setup: Setup): Promise<Arena> {
  const stage = stageOf(game, setup);
  const built = await stage.build();
  return { game, built, contains: stage.containment(built) };
}

function percentiles(times: number[]): Report['tickMs'] {
  const sorted = Float64Array.from(times).sort();
  const at = (share: number) => Number((sorted[Math.floor(share * (sorted.length - 1))] ?? 0).toFixed(3));
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

function noteEscapes(escaped: Set<number>, world: World, { contains }: Arena): void {
  const { Pose, Identity } = world.components;
  for (const entity of select(world, [Pose])) {
    if (!contains(Pose.position[entity], world)) escaped.add(Identity.serial[entity]);
  }
}

function play(arena: Arena, run: Run, commands: Iterable<Command>): Report {
  const { world, setup } = run;
  const times: number[] = [];
  const escaped = new Set<number>();
  for (const command of commands) {
    const began = performance.now();
    run.step(command);
    times.push(performance.now() - began);
    noteEscapes(escaped, world, arena);
  }
  return {
    game: arena.game.id,
    seed: setup.seed,
    outcome: world.outcome,
    ticks: world.tick,
    score: world.score,
    hash: hashWorld(world),
    escapes: escaped.size,
    tickMs: percentiles(times),
  };
}

/** Lets an autopilot play until the game ends or `mostTicks` have passed. */
export function simulate(arena: Arena, setup: Setup, pilotName: PilotName, mostTicks: number) {
  const run = startRun(arena.game, arena.built, setup);
  const pilot = pilotFor(arena.game, pilotName, run);
  function* commands() {
    while (run.world.outcome === 'running' && run.world.tick < mostTicks) yield pilot();
  }
  return { report: play(arena, run, commands()), run };
}

/** Plays a recording again, and refuses it at the first hash that differs. */
export function replay(arena: Arena, recording: Recording): Report {
  const run = startRun(arena.game, arena.built, recording.setup);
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
      yield command;
    }
    check();
  }
  return play(arena, run, commands());
}
