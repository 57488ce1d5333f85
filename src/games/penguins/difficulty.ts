import type { Difficulty } from '../../sim/setup';

export interface Tuning {
  lives: number;
  /** Of the player, on foot and in flight, before any armour. */
  health: number;
  /** How many more fighters than usual come in each wave. */
  extraFighters: number;
  reactorHealth: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { lives: 5, health: 125, extraFighters: -1, reactorHealth: 120 },
  normal: { lives: 3, health: 100, extraFighters: 0, reactorHealth: 170 },
  hard: { lives: 3, health: 80, extraFighters: 1, reactorHealth: 220 },
};
