import type { Command } from '../../sim/command';
import type { Game } from '../../sim/game';
import { commandsIn, type Recording } from '../../sim/recording';
import { type Run, startRun } from '../../sim/run';

/** A run's commands, played again in a run of their own. Places on it are ticks since the run began. */
export interface Reel {
  readonly length: number;
  readonly position: number;
  /** Winding back starts a new one, since the rules only run forward. */
  readonly run: Run;
  /** Plays one tick, unless it is at the end. */
  step(): void;
  /** Winds toward a place until `isOutOfTime`, and tells whether it is there. Call it again to go on. */
  windTo(place: number, isOutOfTime: () => boolean): boolean;
}

/** `builds` holds each stage that the run reached, at its place in the game's stages. */
export function createReel(
  game: Game,
  builds: readonly unknown[],
  { setup, commands }: Pick<Recording, 'setup' | 'commands'>,
): Reel {
  const begin = () => startRun(game, builds[setup.stage], setup);
  let upcoming: Iterator<Command> = commandsIn(commands);

  const reel = {
    length: commands.reduce((sum, [ticks]) => sum + ticks, 0),
    position: 0,
    run: begin(),
    step() {
      const next = upcoming.next();
      if (next.done) return;
      const { run } = reel;
      if (run.isBetweenStages()) run.enterNextStage(builds[run.stage + 1]);
      run.step(next.value);
      reel.position += 1;
    },
    windTo(place: number, isOutOfTime: () => boolean): boolean {
      const goal = Math.max(0, Math.min(place, reel.length));
      if (goal < reel.position) {
        upcoming = commandsIn(commands);
        Object.assign(reel, { position: 0, run: begin() });
      }
      while (reel.position < goal) {
        reel.step();
        if (isOutOfTime()) break;
      }
      return reel.position === goal;
    },
  };
  return reel;
}
