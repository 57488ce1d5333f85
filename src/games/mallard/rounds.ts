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

export const ROUNDS: readonly Round[] = [
  { landscape: 0, ducks: 120, quota: 30, seconds: 45 },
  { landscape: 0, ducks: 350, quota: 100, seconds: 45 },
  { landscape: 1, ducks: 900, quota: 340, seconds: 45 },
  { landscape: 1, ducks: 4000, quota: 360, seconds: 45 },
  { landscape: 2, ducks: 10_000, quota: 650, seconds: 60 },
];

/** Multiplies each quota. */
export const GREED: Record<Difficulty, number> = { easy: 0.6, normal: 1, hard: 1.3 };
