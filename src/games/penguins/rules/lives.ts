import { revive } from '../../../../systems/damage';
import { isAsleep } from '../../../sim/entities';
import { type Placement, place } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import type { System } from '../../../sim/world';
import type { SharedWorld } from '../state';
import { announce } from './notices';

export const ABSENT_TICKS = ticksIn(1.5);
const SAFE_TICKS = ticksIn(3);

/** Brings back a player who has lost a life, briefly safe and with all that they had. */
export function returnAfterDeath<Of extends SharedWorld>(whereTo: (world: Of) => Placement): System<Of> {
  return (world) => {
    const { state, player } = world;
    if (world.events.some(({ type }) => type === 'lifeLost')) state.returnTick = world.tick + ABSENT_TICKS;
    if (!isAsleep(world, player) || world.tick < state.returnTick || world.outcome !== 'running') return;
    place(world, player, whereTo(world));
    revive(world, player, SAFE_TICKS);
    state.stamina = 1;
    announce(world, 'returned', player);
  };
}
