import type { Reference } from '../../../components/identity';
import type { Terrain } from '../../formats/terrain/schema';
import type { Vec3 } from '../../math/vector';
import type { Difficulty } from '../../sim/setup';
import type { Level, World } from '../../sim/world';
import type { IndexedMesh } from '../../space/mesh-space';
import type { OwnDuck } from './own-duck';

/** What a stage is built into. */
export interface Hunt {
  landscapes: Terrain[];
  /** One for each landscape. */
  indexes: IndexedMesh[];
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
  /** These two are set when the round is cleared. */
  secondsToSpare: number;
  bonus: number;
}

interface DogState {
  body: Reference;
  /** The fallen duck that it is after. */
  quarry: Reference;
  carrying: 'drake' | 'hen' | '';
  laughEndsTick: number;
}

/** A flock that is taking off. */
export interface Flush {
  x: number;
  z: number;
  radius: number;
  /** The way that it flies off, in radians. */
  bearing: number;
  ducksLeft: number;
  ducksATick: number;
}

export interface HuntState {
  /** The flock that a free hunt keeps up, or 0 in Rounds. */
  freeFlock: number;
  difficulty: Difficulty;
  /** A place in `ROUNDS`, and one in the list of landscapes. */
  round: number;
  landscape: number;
  /** A summary is shown between rounds. */
  phase: 'hunting' | 'summary';
  phaseBeganTick: number;
  phaseEndsTick: number;
  flushes: Flush[];
  /** The golden duck, and when the next is due once there is none. */
  golden: { duck: Reference; dueTick: number };
  tally: Tally;
  streak: number;
  streakEndsTick: number;
  /** Ticks' worth of firing since the last kill. */
  wastedTicks: number;
  /** Where the noise of the last tick's shooting was. */
  alarms: { at: Vec3; radius: number }[];
  dog: DogState;
}

export type HuntCue = 'roundBegan' | 'roundCleared' | 'fetched' | 'laughed' | 'gilded' | 'struckGold';

export type Ground = Required<Pick<Level, 'space' | 'land'>>;

/** Its space and land change with the round's landscape. */
export interface Marsh extends Level {
  land: Ground['land'];
  readonly landscapes: readonly Terrain[];
  /** One for each landscape. */
  readonly grounds: readonly Ground[];
}

export type HuntWorld = World<HuntState, HuntCue, Marsh>;
