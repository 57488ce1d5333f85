import type { Reference } from '../../../components/identity';
import type { Terrain } from '../../formats/terrain/schema';
import type { Vec3 } from '../../math/vector';
import type { Level, World } from '../../sim/world';
import type { OwnDuck } from './own-duck';

/** What a stage is built into. */
export interface Hunt {
  landscapes: Terrain[];
  /** In place of the game's own. */
  duck?: OwnDuck;
}

/** The count of one round's shooting. */
export interface Tally {
  bag: number;
  /** Pulls of the trigger, and those of them that killed. */
  shots: number;
  hits: number;
  bestStreak: number;
  /** Awarded when the round is cleared. */
  bonus: number;
}

export interface DogState {
  body: Reference;
  /** The fallen duck that it is after. */
  quarry: Reference;
  carrying: 'drake' | 'hen' | '';
  laughEndsTick: number;
}

export interface HuntState {
  /** The flock that a free hunt keeps up, or 0 in Rounds. */
  freeFlock: number;
  greed: number;
  /** A place in `ROUNDS`, and one in the list of landscapes. */
  round: number;
  landscape: number;
  /** A summary is shown between rounds. */
  phase: 'hunting' | 'summary';
  phaseEndsTick: number;
  tally: Tally;
  streak: number;
  streakEndsTick: number;
  /** Ticks' worth of firing since the last kill. */
  wastedTicks: number;
  /** Where the noise of the last tick's shooting was. */
  alarms: { at: Vec3; radius: number }[];
  dog: DogState;
}

export type HuntCue = 'roundBegan' | 'roundCleared' | 'fetched' | 'laughed';

/** Its space and land change with the round's landscape. */
export interface Marsh extends Level {
  land: NonNullable<Level['land']>;
  readonly landscapes: readonly Terrain[];
}

export type HuntWorld = World<HuntState, HuntCue, Marsh>;
