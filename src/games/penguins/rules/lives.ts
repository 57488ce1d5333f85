import { isDueBack, revive } from '../../../../systems/damage';
import { type Placement, place } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import type { System } from '../../../sim/world';
import type { SharedWorld } from '../state';
import { announce } from './notices';

const SAFE_TICKS = ticksIn(3);

/** Brings back a player who has lost a life, briefly safe and with all that they had. */
export function returnAfterDeath<Of extends SharedWorld>(whereTo: (world: Of) => Placement): System<Of> {
  return (world) => {
    const { state, player } = world;
    if (!isDueBack(world)) return;
    place(world, player, whereTo(world));
    revive(world, player, SAFE_TICKS);
    state.stamina = 1;
    announce(world, 'returned', player);
  };
}
