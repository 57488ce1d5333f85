import { type Command, NO_COMMAND } from './command';
import type { Game, Pilot, Stage } from './game';
import { hashWorld } from './hash';
import { appendCommand, type Recording, writeRecording } from './recording';
import { Refusal } from './refusal';
import type { PilotName, Setup } from './setup';
import { ticksIn } from './time';
import type { World } from './world';

const TICKS_BETWEEN_CHECKS = ticksIn(10);

/** One attempt at a stage, recorded as it goes. */
export interface Run<Of extends World = World> {
  readonly setup: Setup;
  readonly world: Of;
  /** Plays one tick, and leaves what happened in `world.events`. */
  step(command: Command): void;
  /** The text of a recording of the run so far. */
  record(build: string): string;
}

export function stageOf<Built, Of extends World>(game: Game<Built, Of>, setup: Setup): Stage<Built, Of> {
  const stage = game.stages[setup.stage];
  if (!stage) throw new Refusal(`The game ${game.id} has no stage ${setup.stage}.`);
  return stage;
}

export function startRun<Built, Of extends World>(
  game: Game<Built, Of>,
  built: Built,
  setup: Setup,
): Run<Of> {
  const stage = stageOf(game, setup);
  const world = stage.populate(built, setup);
  /** Older commands are kept as text, which takes far less memory. */
  const packed: string[] = [];
  const commands: Recording['commands'] = [];
  const checks: Recording['checks'] = [];
  const check = () => ({ tick: world.tick, hash: hashWorld(world) });

  return {
    setup,
    world,
    step(command) {
      if (world.tick % TICKS_BETWEEN_CHECKS === 0) {
        checks.push(check());
        packed.push(JSON.stringify(commands.splice(0)));
      }
      appendCommand(commands, command);
      world.command = command;
      stage.tick(world);
    },
    record(build) {
      const all = [...packed.flatMap((text) => JSON.parse(text)), ...commands];
      return writeRecording({ build, setup, commands: all, checks: [...checks, check()] });
    },
  };
}

export function pilotFor<Of extends World>(game: Game<unknown, Of>, name: PilotName, run: Run<Of>): Pilot {
  return name === 'idle' ? () => NO_COMMAND : game.createPilot(name, run.world, run.setup.seed);
}
