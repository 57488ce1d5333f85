import type { Reference } from '../../../components/identity';
import type { Vec3 } from '../../math/vector';
import type { Level, World } from '../../sim/world';
import type { Cells } from '../../space/cells';
import type { Chart } from './chart';
import type { Tuning } from './difficulty';

export type BossPhase = 'dormant' | 'guarded' | 'charging' | 'bubbled';
export type BossMove = 'wait' | 'warn' | 'volley' | 'charge' | 'stunned' | 'blast';

interface BossState {
  body: Reference;
  guards: Reference[];
  phase: BossPhase;
  /** A place in the phase's cycle of moves. */
  step: number;
  move: BossMove;
  moveBeganTick: number;
  moveEndsTick: number;
  /** The unit direction of the attack that it has announced. */
  aim: Vec3;
}

export interface ViralState {
  tuning: Tuning;
  bloodPressure: number;
  /** The share of the route behind the player, from 0 to 1. */
  progress: number;
  /** The share of this heartbeat that has passed, from 0 to 1. */
  beatPhase: number;
  beatsAMinute: number;
  /** The most that `progress` has been. */
  furthest: number;
  /** Counts down to the next spawn, from about 1. */
  calmLeft: number;
  boss: BossState;
}

export type ViralCue =
  | 'beat'
  | 'returned'
  | 'bossWoke'
  | 'bossPhase'
  | 'bossWarned'
  | 'bossCharged'
  | 'bossSlammed'
  | 'bossBlasted';

export interface Bloodstream extends Level {
  cells: Cells;
  chart: Chart;
}

export type ViralWorld = World<ViralState, ViralCue, Bloodstream>;
