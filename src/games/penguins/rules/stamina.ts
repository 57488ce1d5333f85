import { BOOST_BUTTON } from '../../../sim/command';
import { cue, isAsleep } from '../../../sim/entities';
import { TICK_SECONDS } from '../../../sim/time';
import type { SharedWorld } from '../state';

/** Seconds to use it all up and to get it all back, and the share that ends being winded. */
const STAMINA = { lastsSeconds: 4, refillSeconds: 5, secondWind: 0.35 };

/** Spends stamina while the player boosts and regains it otherwise, and tells whether they are boosting. */
export function exert(world: SharedWorld, isMoving: boolean): boolean {
  const { state, player, command } = world;
  const wants = isMoving && (command.buttons & BOOST_BUTTON) !== 0 && !isAsleep(world, player);
  const isBoosting = wants && !state.isWinded;
  if (isBoosting && !state.isBoosting) cue(world, 'boostBegan', player);
  state.isBoosting = isBoosting;

  state.stamina = isBoosting
    ? Math.max(0, state.stamina - TICK_SECONDS / STAMINA.lastsSeconds)
    : Math.min(1, state.stamina + TICK_SECONDS / STAMINA.refillSeconds);
  if (state.stamina >= STAMINA.secondWind) state.isWinded = false;
  if (state.stamina === 0) {
    state.isWinded = true;
    cue(world, 'winded', player);
  }
  return isBoosting;
}
