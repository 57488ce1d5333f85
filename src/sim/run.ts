import * as v from 'valibot';
import { type Command, NO_COMMAND } from './command';
import type { Game, Pilot } from './game';
import { hashWorld } from './hash';
import { appendCommand, type Recording, writeRecording } from './recording';
import { Refusal } from './refusal';
import type { PilotName, Setup } from './setup';
import { ticksIn } from './time';
import type { Outcome, World } from './world';

const TICKS_BETWEEN_CHECKS = ticksIn(10);

/** One attempt at a game, through each of its stages in turn, recorded as it goes. */
export interface Run<Of extends World = World> {
  readonly setup: Setup;
  /** A place in the game's stages. */
  readonly stage: number;
  /** What would begin this stage again, just as it began. */
  readonly checkpoint: Setup;
  /** Each stage has a world of its own. */
  readonly world: Of;
  /** Plays one tick, and leaves what happened in `world.events`. */
  step(command: Command): void;
  /** Whether this stage is won and there is another. */
  isBetweenStages(): boolean;
  /** What will begin the next stage, once this one is won. */
  nextCheckpoint(): Setup;
  enterNextStage(built: unknown): void;
  /** The text of a recording of the run so far. */
  record(build: string): string;
}

export function outcomeOf(run: Run): Outcome {
  return run.isBetweenStages() ? 'running' : run.world.outcome;
}

function populate<Of extends World>(
  { stages, kitSchema }: Game<unknown, Of>,
  built: unknown,
  setup: Setup,
): Of {
  if (!setup.carried) return stages[setup.stage].populate(built, setup);
  const { tick, score, cheated, kit } = setup.carried;
  const checked = v.safeParse(kitSchema ?? v.unknown(), kit);
  if (!checked.success) throw new Refusal('What was carried into this stage is damaged.');
  const world = stages[setup.stage].populate(built, setup, checked.output);
  return Object.assign(world, { tick, score, cheats: { on: false, used: cheated } });
}

export function startRun<Of extends World>(game: Game<unknown, Of>, built: unknown, setup: Setup): Run<Of> {
  const { stages } = game;
  /** Older commands are kept as text, which takes far less memory. */
  const packed: string[] = [];
  const commands: Recording['commands'] = [];
  /** Hashes are of the world that played the last tick, even once the next stage has been entered. */
  let played = populate(game, built, setup);
  const check = () => ({ tick: played.tick, hash: hashWorld(played) });
  const checks: Recording['checks'] = [];

  const run = {
    setup,
    stage: setup.stage,
    checkpoint: setup,
    world: played,
    step(command: Command) {
      if (played.tick % TICKS_BETWEEN_CHECKS === 0) {
        checks.push(check());
        packed.push(JSON.stringify(commands.splice(0)));
      }
      appendCommand(commands, command);
      played = run.world;
      played.command = command;
      stages[run.stage].tick(played);
    },
    isBetweenStages: (): boolean => run.world.outcome === 'won' && run.stage + 1 < stages.length,
    nextCheckpoint(): Setup {
      const { tick, score, cheats } = run.world;
      const kit = stages[run.stage].carry?.(run.world);
      return { ...setup, stage: run.stage + 1, carried: { tick, score, cheated: cheats.used, kit } };
    },
    enterNextStage(next: unknown) {
      const { on } = run.world.cheats;
      run.checkpoint = run.nextCheckpoint();
      run.stage += 1;
      run.world = populate(game, next, run.checkpoint);
      run.world.cheats.on = on;
    },
    record(build: string) {
      const all = [...packed.flatMap((text) => JSON.parse(text)), ...commands];
      return writeRecording({ build, setup, commands: all, checks: [...checks, check()] });
    },
  };
  return run;
}

/** A pilot for the whole of a run, which begins afresh in each stage. */
export function pilotFor<Of extends World>(game: Game<unknown, Of>, name: PilotName, run: Run<Of>): Pilot {
  if (name === 'idle') return () => NO_COMMAND;
  const pilots: Pilot[] = [];
  return () => {
    pilots[run.stage] ??= game.createPilot(name, run.world, run.setup.seed);
    return pilots[run.stage]();
  };
}
