import { award } from '../../../../systems/scoring';
import { FORWARD, vec3, vector } from '../../../math/vector';
import { subject } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { StormWorld } from '../state';

/** Long enough to find the next threat, so that one slip does not cost every shield. */
export const FLARE_TICKS = ticksIn(0.8);
export const SPOTLESS_POINTS = 10;
/** Units ahead of the ship at which those points are shown. */
const AWARD_DISTANCE = 100;

/** A shield flares as it breaks: it turns away what follows for a moment, and blows out the gun's heat. */
export function flareShields(world: StormWorld): void {
  const { player, state, components } = world;
  if (!world.events.some(({ type, entity }) => type === 'hurt' && entity === player)) return;
  state.lastHitWave = state.wave;
  // The giant strikes again once a flare is over, so none can stop it.
  components.Health.safeUntilTick[player] = world.tick + FLARE_TICKS;
  components.Gun.heat[player] = 0;
}

/** Call it as a wave ends. */
export function rewardSpotlessWave(world: StormWorld): void {
  const { state, player } = world;
  state.wasSpotless = state.lastHitWave !== state.wave;
  if (!state.wasSpotless) return;
  const at = vec3.scale(vector(), FORWARD, AWARD_DISTANCE);
  award(world, { ...subject(world, player), at }, SPOTLESS_POINTS);
}
