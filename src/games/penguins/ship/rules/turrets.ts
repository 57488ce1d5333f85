import type { Entity } from '../../../../../components/identity';
import { pick } from '../../../../math/random';
import { vec3 } from '../../../../math/vector';
import { allOf } from '../../../../sim/census';
import { cue } from '../../../../sim/entities';
import { spawn } from '../../../../sim/spawn';
import type { Spot } from '../../solids';
import type { ShipWorld } from '../../state';
import { crate, turret } from '../archetypes';
import { facingSide } from '../bearings';
import { atHeight, EYE_HEIGHT, NO_ROOM, QUARTERS } from '../plan';

/** Units that a turret needs between its middle and that of a crate or another turret. */
const ROOM_TO_RISE = 2.5;

function addTurret(world: ShipWorld, at: Spot): Entity {
  return spawn(world, turret, {
    at: atHeight(at, EYE_HEIGHT),
    facing: facingSide(pick(world.random, QUARTERS)),
  });
}

/** Raises turrets at up to `most` of some spots, passing over those where something stands. */
export function raiseTurrets(world: ShipWorld, spots: readonly Spot[], most: number): void {
  const { position } = world.components.Pose;
  const inTheWay = [world.player, ...allOf(world, [turret, crate])];
  const isFree = (at: Spot) =>
    inTheWay.every((other) => vec3.distance(position[other], atHeight(at, EYE_HEIGHT)) > ROOM_TO_RISE);
  for (const at of spots.filter(isFree).slice(0, most)) cue(world, 'turretRose', addTurret(world, at));
}

/** The turrets of the player's room and of those beyond its doorways rise, if they have not yet. */
export function armNearbyRooms(world: ShipWorld): void {
  const { state, level } = world;
  for (const room of [state.room, ...level.plan.rooms[state.room].doors]) {
    if (room === NO_ROOM || state.armed[room]) continue;
    state.armed[room] = true;
    raiseTurrets(world, level.plan.rooms[room].turrets, Infinity);
  }
}

/** A new turret rises in each room that the player has been through, so the way back is a fight too. */
export function soundAlarm(world: ShipWorld): void {
  const { state, level } = world;
  for (const [index, { turrets }] of level.plan.rooms.entries()) {
    if (state.seen[index] && index !== state.room) raiseTurrets(world, turrets, 1);
  }
}
