import type { Crowd } from '../../sim/game';
import type { Difficulty } from '../../sim/setup';

export const MODES = ['rounds', 'free'] as const;
export const CROWD: Crowd = { mode: 'free', usual: 3000, most: 50_000 };

export interface Round {
  /** A place in the list of landscapes. */
  landscape: number;
  ducks: number;
  quota: Record<Difficulty, number>;
  seconds: number;
}

/** The thin flocks test a hunter's aim. In the thick ones flak hardly misses, so their quotas leave room for luck. */
export const ROUNDS: readonly Round[] = [
  { landscape: 0, ducks: 120, quota: { easy: 24, normal: 40, hard: 60 }, seconds: 40 },
  { landscape: 0, ducks: 400, quota: { easy: 54, normal: 100, hard: 135 }, seconds: 40 },
  { landscape: 1, ducks: 900, quota: { easy: 114, normal: 220, hard: 285 }, seconds: 40 },
  { landscape: 2, ducks: 4000, quota: { easy: 330, normal: 600, hard: 825 }, seconds: 40 },
  { landscape: 2, ducks: 10_000, quota: { easy: 540, normal: 1000, hard: 1350 }, seconds: 40 },
];
