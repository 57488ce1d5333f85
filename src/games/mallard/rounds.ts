import type { Crowd } from '../../sim/game';
import type { Difficulty } from '../../sim/setup';

export const MODES = ['rounds', 'free'] as const;
export const CROWD: Crowd = { mode: 'free', usual: 3000, most: 50_000 };

export interface Round {
  /** A place in the list of landscapes. */
  landscape: number;
  ducks: number;
  /** On normal. */
  quota: number;
  seconds: number;
}

/** The thin flocks test a hunter's aim. In the thick ones flak hardly misses, so their quotas leave room for luck. */
export const ROUNDS: readonly Round[] = [
  { landscape: 0, ducks: 120, quota: 40, seconds: 40 },
  { landscape: 0, ducks: 400, quota: 90, seconds: 40 },
  { landscape: 1, ducks: 900, quota: 190, seconds: 40 },
  { landscape: 2, ducks: 4000, quota: 550, seconds: 40 },
  { landscape: 2, ducks: 10_000, quota: 900, seconds: 40 },
];

/** Multiplies each quota. */
export const GREED: Record<Difficulty, number> = { easy: 0.6, normal: 1, hard: 1.5 };
