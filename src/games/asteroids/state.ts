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
  giant: Reference;
}

export type StormCue =
  'wave' | 'threat' | 'passed' | 'poweredUp' | 'giantWoke' | 'giantWarned' | 'giantPoured';

export type StormWorld = World<StormState, StormCue>;
