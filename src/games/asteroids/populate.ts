import { NOBODY } from '../../../components/identity';
import { ORIGIN } from '../../math/vector';
import type { Setup } from '../../sim/setup';
import { spawn } from '../../sim/spawn';
import { createWorld } from '../../sim/world';
import { openSpace } from '../../space/space';
import { ship, stormShip } from './archetypes';
import { scheduleSalvo, sowField } from './rules/field';
import { advanceStorm } from './rules/storm';
import type { StormState, StormWorld } from './state';
import { TUNING } from './waves';

const CAPACITY = 512;

export function populate({ seed, mode, difficulty }: Setup): StormWorld {
  const storm = mode === 'storm';
  const state: StormState = {
    storm,
    tuning: TUNING[difficulty],
    ticksSkipped: 0,
    wave: -1,
    nextSalvoTick: 0,
    lastArrivalTick: 0,
    giftTick: 0,
    coolantEndsTick: 0,
    overdriveEndsTick: 0,
    badge: NOBODY,
    lastHitWave: -1,
    wasSpotless: false,
    giant: NOBODY,
    cracks: 0,
  };
  const world: StormWorld = createWorld({ level: { space: openSpace }, state, seed, capacity: CAPACITY });
  // The hull itself takes one hit, after the shields have gone.
  world.player = spawn(world, storm ? stormShip : ship, {
    at: ORIGIN,
    health: 1 + (storm ? state.tuning.shields : 0),
  });
  advanceStorm(world);
  scheduleSalvo(world);
  sowField(world);
  return world;
}
