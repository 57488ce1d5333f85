import { receive } from '../../../../../systems/pickups';
import { vec3 } from '../../../../math/vector';
import { allOf } from '../../../../sim/census';
import { cue, isAsleep } from '../../../../sim/entities';
import type { Placement } from '../../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../../sim/time';
import { inSight } from '../../../../space/sight';
import { exert } from '../../rules/stamina';
import type { ShipWorld } from '../../state';
import { rescuer, turret } from '../archetypes';
import { enteringRoom, roomOf } from '../bearings';
import { armNearbyRooms } from './turrets';

const MENDING = { afterTicks: ticksIn(3), healthEachSecond: 6 };

/** Speeds the player up while they sprint. */
export function sprint(world: ShipWorld): void {
  const thrust = world.components.Intent.thrust[world.player];
  if (exert(world, vec3.squaredLength(thrust) > 0)) vec3.scale(thrust, thrust, rescuer.motor.boost);
}

/** Keeps track of the player's room, for the light and the map. */
export function explore(world: ShipWorld): void {
  const { state, player } = world;
  const room = roomOf(world, player);
  if (room === state.room) return;
  state.room = room;
  armNearbyRooms(world);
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

/** The nearest room that the player has been in and that no turret covers, or failing that the start. */
export function shelter(world: ShipWorld): Placement {
  const { level, state, components } = world;
  const { distances } = level.cells.pathsTo(state.room);
  const turrets = allOf(world, [turret]).map((one) => components.Pose.position[one]);
  const isCovered = ({ at }: Placement) =>
    turrets.some(
      (from) => vec3.distance(from, at) < turret.behaviour.range && inSight(level.space, from, at),
    );
  const [room = 0] = [...state.seen.keys()]
    .filter((one) => state.seen[one] && !isCovered(enteringRoom(world, one)))
    .sort((one, other) => distances[one] - distances[other]);
  return enteringRoom(world, room);
}
