import { clamp } from '../../math/scalar';
import type { Command } from '../../sim/command';
import type { Game } from '../../sim/game';
import { commandsIn, type Recording } from '../../sim/recording';
import { type Run, startRun } from '../../sim/run';
import type { Setup } from '../../sim/setup';
import { ticksIn } from '../../sim/time';
import { bookmark } from './bookmark';

/** A run's commands, played again in runs of their own. Places on it are ticks since the run began. */
export interface Reel {
  readonly length: number;
  readonly position: number;
  /** Of the stage that it has reached. */
  readonly run: Run;
  /** Plays one tick, unless it is at the end. */
  step(): void;
  /** Winds toward a place until `isOutOfTime`, and tells whether it is there. Call it again to go on. */
  windTo(place: number, isOutOfTime: () => boolean): boolean;
}

const LEAST_TICKS_BETWEEN_BOOKMARKS = ticksIn(2);
/** A reel has fewer bookmarks of a larger world. Each entity takes about 400 bytes of each. */
const BOOKMARKS = { least: 4, most: 100, entities: 300_000 };

/**
 * `builds` holds each stage that the run reached, at its place in the game's stages.
 * A `checkpoint` of the run spares winding through the stages before it.
 */
export function createReel(
  game: Game,
  builds: readonly unknown[],
  { setup, commands }: Pick<Recording, 'setup' | 'commands'>,
  checkpoint = setup,
): Reel {
  const begin = (from: Setup) => startRun(game, builds[from.stage], from);
  const placeOf = (from: Setup) => (from.carried?.tick ?? 0) - (setup.carried?.tick ?? 0);
  /** The rules only run forward, so winding begins at one of these places. */
  const starts = new Map([checkpoint, setup].map((from) => [placeOf(from), () => begin(from)]));
  let upcoming: Iterator<Command> = commandsIn(commands);

  function bookmarkIfDue({ run, position, length }: Reel): void {
    const count = clamp(BOOKMARKS.entities / run.world.capacity, BOOKMARKS.least, BOOKMARKS.most);
    const gap = Math.max(LEAST_TICKS_BETWEEN_BOOKMARKS, Math.ceil(length / count));
    if (position % gap !== 0 || starts.has(position)) return;
    const putBack = bookmark(run.world);
    starts.set(position, () => {
      putBack();
      return run;
    });
  }

  /** From before the goal, since only a tick brings what the view needs up to date. */
  function skipToward(goal: number): void {
    const place = Math.max(0, ...[...starts.keys()].filter((start) => start < goal));
    if (place <= reel.position && reel.position <= goal) return;
    upcoming = commandsIn(commands);
    for (let skipped = 0; skipped < place; skipped++) upcoming.next();
    Object.assign(reel, { position: place, run: starts.get(place)?.() });
  }

  const reel = {
    length: commands.reduce((sum, [ticks]) => sum + ticks, 0),
    position: 0,
    run: begin(setup),
    step() {
      const next = upcoming.next();
      if (next.done) return;
      bookmarkIfDue(reel);
      if (reel.run.isBetweenStages()) reel.run = begin(reel.run.nextCheckpoint());
      reel.run.step(next.value);
      reel.position += 1;
    },
    windTo(place: number, isOutOfTime: () => boolean): boolean {
      const goal = clamp(place, 0, reel.length);
      skipToward(goal);
      while (reel.position < goal) {
        reel.step();
        if (isOutOfTime()) break;
      }
      return reel.position === goal;
    },
  };
  return reel;
}
