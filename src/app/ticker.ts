import { TICK_SECONDS } from '../sim/time';

/** Seconds. A longer frame slows the game down, rather than make it race to catch up. */
export const LONGEST_FRAME = 0.1;

export interface Ticker {
  /** How many ticks fall due in a frame of this length. */
  ticksDue(seconds: number): number;
  /** How far the clock stands between the latest tick and the next, from 0 to 1. */
  blend(): number;
}

export function createTicker(): Ticker {
  let owed = 0;
  return {
    ticksDue(seconds) {
      owed += Math.min(seconds, LONGEST_FRAME) / TICK_SECONDS;
      const due = Math.floor(owed + 1e-9);
      owed = Math.max(0, owed - due);
      return due;
    },
    blend: () => owed,
  };
}
