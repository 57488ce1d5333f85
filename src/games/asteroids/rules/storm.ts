import { cue } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { StormWorld } from '../state';
import { FINALE, WAVE_SECONDS, WAVES } from '../waves';
import { scheduleSalvo, secondsPlayed } from './field';
import { summonGiant } from './giant';
import { sendPowerUp } from './power-ups';
import { rewardSpotlessWave } from './shields';

const GIFT_DELAY_TICKS = ticksIn(7);

/** Takes Storm through its waves, each with a power-up, and then brings on the giant teapot. */
export function advanceStorm(world: StormWorld): void {
  const { state } = world;
  if (!state.storm) return;
  const wave = Math.min(WAVES.length, Math.floor(secondsPlayed(world) / WAVE_SECONDS));
  if (wave !== state.wave) {
    if (state.wave >= 0) rewardSpotlessWave(world);
    state.wave = wave;
    state.giftTick = world.tick + GIFT_DELAY_TICKS;
    scheduleSalvo(world);
    if (wave < WAVES.length) cue(world, 'wave', world.player);
    else summonGiant(world);
  }
  if (world.tick === state.giftTick) sendPowerUp(world, (WAVES[wave] ?? FINALE).gift);
}
