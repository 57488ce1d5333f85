import { type Entity, NOBODY } from '../../../../components/identity';
import { lookAlong, type Quat, rotation } from '../../../math/rotation';
import { type Vec3, vec3 } from '../../../math/vector';
import { allOf, least } from '../../../sim/census';
import { resolve } from '../../../sim/entities';
import type { Placement } from '../../../sim/spawn';
import type { ShipWorld } from '../state';
import { cage } from './archetypes';
import { atHeight, EYE_HEIGHT, NO_ROOM, ROOM_SIZE, spotIn, turned } from './plan';

/** Units from the middle of a room: just through a doorway, and a few steps short of one. */
const PAST_DOORWAY = ROOM_SIZE / 2 + 2;
const SHORT_OF_DOORWAY = 6.5;

export function facingSide(side: number): Quat {
  return lookAlong(rotation(), atHeight(turned([0, 1], side), 0));
}

export function roomOf({ level, components }: ShipWorld, entity: Entity): number {
  return level.cells.cellAt(components.Pose.position[entity]);
}

/** Just inside a room, from the side that is toward the start, and facing its middle. */
export function enteringRoom({ level: { plan, cells } }: ShipWorld, index: number): Placement {
  const room = plan.rooms[index];
  const wayOut = room.doors.findIndex((beyond) => beyond !== NO_ROOM);
  const side = index === 0 ? (wayOut + 2) % 4 : room.doors.indexOf(cells.pathsTo(0).next[index]);
  return {
    at: atHeight(spotIn(room, turned([0, index === 0 ? 0 : SHORT_OF_DOORWAY], side)), EYE_HEIGHT),
    facing: facingSide(side + 2),
  };
}

/** The cage that is the shortest walk away, or the hatch once there are none. */
function destinationOf(world: ShipWorld): Entity {
  const { distances } = world.level.cells.pathsTo(world.state.room);
  const next = least(allOf(world, [cage]), (entity) => distances[roomOf(world, entity)]);
  return next === NOBODY ? resolve(world, world.state.hatch) : next;
}

/** The destination if it is in this room, and otherwise the doorway that leads to it. */
export function goalOnFoot(out: Vec3, world: ShipWorld): Vec3 {
  const { level, state, components } = world;
  const destination = destinationOf(world);
  const next = level.cells.pathsTo(roomOf(world, destination)).next[state.room];
  if (next === state.room) return vec3.copy(out, components.Pose.position[destination]);
  const room = level.plan.rooms[state.room];
  return vec3.copy(
    out,
    atHeight(spotIn(room, turned([0, PAST_DOORWAY], room.doors.indexOf(next))), EYE_HEIGHT),
  );
}
