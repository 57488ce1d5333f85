import { cue } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import { powerUp } from '../archetypes';
import type { StormWorld } from '../state';
import { FINALE, WAVE_SECONDS, WAVES } from '../waves';
import { IN_VIEW, pointInSky, sendPast } from './courses';
import { scheduleSalvo, secondsPlayed } from './field';
import { summonGiant } from './giant';

const GIFT_DELAY_TICKS = ticksIn(7);
/** Slower than any asteroid, so that there is time to spare for it. */
const GIFT_SECONDS = 9;

/** Takes Storm through its waves, each with a power-up, and then brings on the giant teapot. */
export function advanceStorm(world: StormWorld): void {
  const { state } = world;
  if (!state.storm) return;
  const wave = Math.min(WAVES.length, Math.floor(secondsPlayed(world) / WAVE_SECONDS));
  if (wave !== state.wave) {
    state.wave = wave;
    state.giftTick = world.tick + GIFT_DELAY_TICKS;
    scheduleSalvo(world);
    if (wave < WAVES.length) cue(world, 'wave', world.player);
    else summonGiant(world);
  }
  if (world.tick !== state.giftTick) return;
  sendPast(world, powerUp((WAVES[wave] ?? FINALE).gift), GIFT_SECONDS, pointInSky(world, IN_VIEW));
}
