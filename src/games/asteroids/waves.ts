import { lerp } from '../../math/scalar';
import type { Difficulty } from '../../sim/setup';
import { type PowerUp, SHAPES, type Shape } from './archetypes';

export const MODES = ['classic', 'storm'] as const;

export type Formation = 'ring' | 'spiral' | 'zigzag';

/** What space is throwing at the ship. */
export interface Weather {
  shapes: readonly Shape[];
  /** How many asteroids are in the field at once. */
  crowd: number;
  /** Seconds that an asteroid takes to cross it, on average. */
  crossingSeconds: number;
  /** Seconds between salvos that are on course to hit, on average, and how many are in each. */
  salvoSeconds: number;
  salvoSize: number;
  /** The figure that a salvo draws in the sky, unless it is scattered. */
  formation?: Formation;
  /** The share of asteroids that are big enough to split. */
  boulders: number;
  /** Multiplies the size of the rest. */
  size?: number;
}

export interface Wave extends Weather {
  name: string;
  /** Sent a few seconds into the wave. */
  gift: PowerUp;
}

export const WAVE_SECONDS = 25;

// biome-ignore format: a table reads best with one row to a line
export const WAVES: readonly Wave[] = [
  { name: 'Elevenses', shapes: ['teacup', 'spoon', 'sugar-cube'], crowd: 26, crossingSeconds: 5.5, salvoSeconds: 4, salvoSize: 1, boulders: 0, gift: 'overdrive' },
  { name: 'Geometry lesson', shapes: ['cylinder', 'cone', 'dodecahedron'], crowd: 32, crossingSeconds: 5, salvoSeconds: 4, salvoSize: 4, formation: 'zigzag', boulders: 0, gift: 'coolant' },
  { name: 'The good china', shapes: ['teapot', 'teacup'], crowd: 18, crossingSeconds: 6, salvoSeconds: 4, salvoSize: 2, boulders: 0.6, gift: 'shield' },
  { name: 'One lump or eight', shapes: ['sugar-cube'], crowd: 40, crossingSeconds: 5, salvoSeconds: 4.6, salvoSize: 8, formation: 'ring', boulders: 0, gift: 'overdrive' },
  { name: 'Stirring times', shapes: ['spoon', 'torus-knot'], crowd: 34, crossingSeconds: 3.4, salvoSeconds: 3.3, salvoSize: 5, formation: 'spiral', boulders: 0, gift: 'coolant' },
  { name: 'The whole dresser', shapes: SHAPES, crowd: 40, crossingSeconds: 4.2, salvoSeconds: 3.7, salvoSize: 6, boulders: 0.1, gift: 'shield' },
];

/** The giant teapot throws its own salvos. */
export const FINALE: Wave = {
  name: 'Mother',
  shapes: ['teacup', 'sugar-cube', 'spoon'],
  crowd: 12,
  crossingSeconds: 5,
  salvoSeconds: 4.5,
  salvoSize: 6,
  formation: 'ring',
  boulders: 0,
  gift: 'coolant',
};

/** Seconds of Classic after which it is half way to its hardest. It never gets there. */
export const CLASSIC_HALFWAY_SECONDS = 150;

export function classicWeather(seconds: number): Weather {
  const hardness = seconds / (seconds + CLASSIC_HALFWAY_SECONDS);
  return {
    shapes: SHAPES,
    crowd: Math.round(lerp(22, 40, hardness)),
    crossingSeconds: lerp(5.6, 2.8, hardness),
    salvoSeconds: lerp(7, 2.2, hardness),
    salvoSize: 1 + Math.floor(7.5 * hardness),
    size: lerp(1, 0.2, hardness),
    boulders: 0,
  };
}

export interface Tuning {
  shields: number;
  /** Multiplies the time that everything takes to arrive, and the time between salvos. */
  leisure: number;
  giantHealth: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { shields: 5, leisure: 1.05, giantHealth: 48 },
  normal: { shields: 3, leisure: 0.85, giantHealth: 60 },
  hard: { shields: 2, leisure: 0.81, giantHealth: 66 },
};
