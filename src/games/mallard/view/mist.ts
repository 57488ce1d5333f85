import { smoothstep } from '../../../math/scalar';
import { ticksIn } from '../../../sim/time';
import { ROUNDS } from '../rounds';
import { landscapeOf } from '../rules/clock';
import type { HuntWorld } from '../state';

/** How long the mist takes to roll in, and to lift. */
const MIST_TICKS = ticksIn(1);

/** The landscape of the round after this one. */
export function comingLandscape(world: HuntWorld): number {
  const { freeFlock, round, landscape } = world.state;
  return freeFlock > 0 || round === ROUNDS.length - 1 ? landscape : landscapeOf(world, round + 1);
}

/** From 0 to 1. A mist hides each change of landscape. */
export function mistIn(world: HuntWorld): number {
  const { phase, phaseBeganTick, phaseEndsTick, round, landscape } = world.state;
  if (phase === 'summary')
    return comingLandscape(world) === landscape
      ? 0
      : 1 - smoothstep(0, MIST_TICKS, phaseEndsTick - world.tick);
  const hasTravelled = round > 0 && landscapeOf(world, round - 1) !== landscape;
  return hasTravelled ? 1 - smoothstep(0, MIST_TICKS, world.tick - phaseBeganTick) : 0;
}
