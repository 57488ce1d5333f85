import { clamp, lerp, smoothstep } from '../../../math/scalar';
import { cue } from '../../../sim/entities';
import { TICK_SECONDS } from '../../../sim/time';
import { playerCell, playerIsInHeart } from '../bearings';
import { journeyLength } from '../chart';
import type { ViralWorld } from '../state';

/** Beats a minute. */
export const RESTING_RATE = 60;
export const RACING_RATE = 140;

/** Units a second, between beats and at the height of one. */
const FLOW_SPEED = [2.5, 11] as const;

/** How hard the heart is squeezing, from 0 to 1: a quick rise and a slower fall. */
export function surge(beatPhase: number): number {
  return smoothstep(0, 0.12, beatPhase) * (1 - smoothstep(0.12, 0.55, beatPhase));
}

export function flowSpeed(beatPhase: number): number {
  return lerp(FLOW_SPEED[0], FLOW_SPEED[1], surge(beatPhase));
}

/** Beats, faster the nearer the player is to the end. */
export function beat(world: ViralWorld): void {
  const { state } = world;
  const { chart } = world.level;
  const covered = (chart.toHeart[chart.route[0]] - chart.toHeart[playerCell(world)]) / journeyLength(chart);
  state.progress = playerIsInHeart(world) ? 1 : clamp(covered, 0, 1);
  state.beatsAMinute = lerp(
    RESTING_RATE,
    RACING_RATE,
    (state.progress + state.progress * state.progress) / 2,
  );

  state.beatPhase += (state.beatsAMinute / 60) * TICK_SECONDS;
  if (state.beatPhase < 1) return;
  state.beatPhase -= 1;
  cue(world, 'beat', world.player);
}
