import { revive } from '../../../../systems/damage';
import { ticksIn } from '../../../sim/time';
import type { StormWorld } from '../state';

const SAFE_TICKS = ticksIn(1);

/** There is only one life, unless a cheat has added more. */
export function useSpareLife(world: StormWorld): void {
  for (const event of world.events) {
    if (event.type !== 'lifeLost') continue;
    world.state.causeOfDeath = event.cause;
    if (world.outcome === 'running') revive(world, world.player, SAFE_TICKS);
  }
}
