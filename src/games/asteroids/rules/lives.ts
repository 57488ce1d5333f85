import { revive } from '../../../../systems/damage';
import { isAsleep } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { StormWorld } from '../state';

const SAFE_TICKS = ticksIn(1);

/** There is only one life, unless a cheat has added more. */
export function useSpareLife(world: StormWorld): void {
  if (isAsleep(world, world.player) && world.outcome === 'running') revive(world, world.player, SAFE_TICKS);
}
