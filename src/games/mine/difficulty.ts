import type { Difficulty } from '../../sim/setup';

export interface Tuning {
  lives: number;
  shields: number;
  /** Multiplies each mine's countdown. */
  grace: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { lives: 5, shields: 150, grace: 1.5 },
  normal: { lives: 3, shields: 100, grace: 1 },
  hard: { lives: 3, shields: 70, grace: 0.8 },
};
