import type { Reference } from '../../../components/identity';
import type { World } from '../../sim/world';
import type { Tuning } from './waves';

export interface StormState {
  /** Storm, as opposed to Classic. */
  storm: boolean;
  tuning: Tuning;
  /** Ticks that a cheat has skipped. */
  ticksSkipped: number;
  /** A place in `WAVES`, or their number in the finale. It is -1 in Classic. */
  wave: number;
  nextSalvoTick: number;
  /** When the last of the threats now on their way will arrive. */
  lastArrivalTick: number;
  giftTick: number;
  /** When each timed power-up wears off. */
  coolantEndsTick: number;
  overdriveEndsTick: number;
  /** The power-up that was sent last. */
  badge: Reference;
  /** The last wave in which the ship was hit, and whether it came through the one before this untouched. */
  lastHitWave: number;
  wasSpotless: boolean;
  giant: Reference;
  /** How many times the giant has cracked. */
  cracks: number;
}

export type StormCue =
  'wave' | 'threat' | 'passed' | 'poweredUp' | 'giantWoke' | 'giantWarned' | 'giantPoured' | 'giantCracked';

export type StormWorld = World<StormState, StormCue>;
