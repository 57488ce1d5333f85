import { lerp } from '../math/scalar';
import { TICK_SECONDS } from '../sim/time';

/** Seconds. A longer frame slows the game down, rather than make it race to catch up. */
export const LONGEST_FRAME = 0.1;
/** Seconds of a frame that its ticks may take. More would make the next frame later still. */
const TICKING_BUDGET = 0.03;
/** The share of the way that the running mean of a tick's cost moves with each tick. */
const COST_SMOOTHING = 0.02;

export interface Ticker {
  /** How many ticks to play in a frame of this length. */
  ticksDue(seconds: number): number;
  noteTick(seconds: number): void;
  /** How far the clock stands between the latest tick and the next, from 0 to 1. */
  blend(): number;
  /** Whether a tick takes about as long as it lasts, so that the game must run slow. */
  isLagging(): boolean;
}

export function createTicker(): Ticker {
  let owed = 0;
  let cost = 0;
  return {
    ticksDue(seconds) {
      owed += Math.min(seconds, LONGEST_FRAME) / TICK_SECONDS;
      const due = Math.floor(owed + 1e-9);
      owed = Math.max(0, owed - due);
      return Math.min(due, Math.ceil(TICKING_BUDGET / cost));
    },
    noteTick(seconds) {
      cost = lerp(cost, Math.min(seconds, LONGEST_FRAME), COST_SMOOTHING);
    },
    blend: () => owed,
    isLagging: () => cost > 0.85 * TICK_SECONDS,
  };
}
