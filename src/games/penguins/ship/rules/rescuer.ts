import { receive } from '../../../../../systems/pickups';
import { vec3 } from '../../../../math/vector';
import { cue, isAsleep } from '../../../../sim/entities';
import type { Placement } from '../../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../../sim/time';
import { exert } from '../../rules/stamina';
import type { ShipWorld } from '../../state';
import { rescuer } from '../archetypes';
import { enteringRoom, roomOf } from '../bearings';

export const MENDING = { afterTicks: ticksIn(3), healthEachSecond: 6 };

/** Speeds the player up while they sprint. */
export function sprint(world: ShipWorld): void {
  const thrust = world.components.Intent.thrust[world.player];
  if (exert(world, vec3.squaredLength(thrust) > 0)) vec3.scale(thrust, thrust, rescuer.motor.boost);
}

/** Keeps track of the player's room, for the light and the map. */
export function explore(world: ShipWorld): void {
  const { state, player } = world;
  state.room = roomOf(world, player);
  if (!state.seen[state.room]) cue(world, 'roomFound', player);
  state.seen[state.room] = true;
}

/** Heals a player who has the mender, and has not been hurt lately. */
export function mend(world: ShipWorld): void {
  const { state, player, tick } = world;
  if (world.events.some(({ type, entity }) => type === 'hurt' && entity === player)) state.hurtTick = tick;
  if (!state.upgrades.includes('mender') || isAsleep(world, player)) return;
  if (tick >= state.hurtTick + MENDING.afterTicks)
    receive(world, player, { health: MENDING.healthEachSecond * TICK_SECONDS });
}

/** One room nearer the start than where the player fell. */
export function roomBefore(world: ShipWorld): Placement {
  return enteringRoom(world, world.level.cells.pathsTo(0).next[world.state.room]);
}
