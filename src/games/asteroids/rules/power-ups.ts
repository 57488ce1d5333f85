import { cue, referenceTo } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import { POWER_UPS, type PowerUp, powerUp } from '../archetypes';
import type { StormWorld } from '../state';
import { IN_VIEW, pointInSky, sendPast } from './courses';

export const POWER_UP_TICKS = ticksIn(10);
export const SHIELDS_RESTORED = 2;
/** Slower than any asteroid, so that there is time to spare for it. */
const BADGE_SECONDS = 9;

export function sendPowerUp(world: StormWorld, gift: PowerUp): void {
  const badge = sendPast(world, powerUp(gift), BADGE_SECONDS, pointInSky(world, IN_VIEW));
  world.state.badge = referenceTo(world, badge);
}

export function grant(world: StormWorld, gift: PowerUp): void {
  const { state, player } = world;
  const { Health } = world.components;
  if (gift === 'shield')
    Health.left[player] = Math.min(Health.full[player], Health.left[player] + SHIELDS_RESTORED);
  else state[gift === 'coolant' ? 'coolantEndsTick' : 'overdriveEndsTick'] = world.tick + POWER_UP_TICKS;
}

/** Grants each power-up that was shot, and keeps the timed ones working while they last. */
export function applyPowerUps(world: StormWorld): void {
  const { state, player } = world;
  const { Gun } = world.components;
  for (const { type, archetype, entity } of world.events) {
    const gift = POWER_UPS.find((name) => name === archetype.name);
    if (type !== 'killed' || !gift) continue;
    grant(world, gift);
    cue(world, 'poweredUp', entity);
  }
  if (world.tick < state.coolantEndsTick) Gun.heat[player] = 0;
  Gun.power[player] = world.tick < state.overdriveEndsTick ? 2 : 1;
}
