import type { Difficulty } from '../../sim/setup';

export interface Tuning {
  lives: number;
  /** The damage that one coat can take. */
  coat: number;
  /** Seconds between spawns, on average, for a player who stays put in an artery. */
  spawnSeconds: number;
  /** Spawns brought on by flying the whole route, besides those brought on by time. */
  spawnsAlongRoute: number;
  /** No more spawn while this many are awake. */
  mostAwake: number;
  bossHealth: number;
  /** Gems in the side branches. The same few lie along the route at every difficulty. */
  hiddenGems: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: {
    lives: 5,
    coat: 140,
    spawnSeconds: 11,
    spawnsAlongRoute: 34,
    mostAwake: 8,
    bossHealth: 450,
    hiddenGems: 8,
  },
  normal: {
    lives: 3,
    coat: 75,
    spawnSeconds: 9.5,
    spawnsAlongRoute: 42,
    mostAwake: 12,
    bossHealth: 600,
    hiddenGems: 5,
  },
  hard: {
    lives: 3,
    coat: 65,
    spawnSeconds: 8,
    spawnsAlongRoute: 48,
    mostAwake: 16,
    bossHealth: 700,
    hiddenGems: 3,
  },
};
