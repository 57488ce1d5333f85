// The lowest tier of a mind: what it does for one tick.

import type { Entity } from '../../components/identity';
import { turnToFace } from '../../src/math/rotation';
import { directionTo, limitLength, type ReadonlyVec3, vec3, vector } from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { inSight, waypointToward } from '../../src/space/sight';

/** Units over which a mind slows down as it nears a point. */
const BRAKING_DISTANCE = 4;
const CELLS_LOOKED_AHEAD = 2;

const direction = vector();
const waypoint = vector();

/** Does nothing for this tick, unless another action follows. */
export function sleep(world: World, entity: Entity): void {
  const { Intent } = world.components;
  vec3.zero(Intent.thrust[entity]);
  vec3.zero(Intent.turn[entity]);
  Intent.firing[entity] = 0;
}

export function thrust(world: World, entity: Entity, along: ReadonlyVec3, haste: number): void {
  vec3.scale(world.components.Intent.thrust[entity], along, haste);
}

export function fire(world: World, entity: Entity): void {
  world.components.Intent.firing[entity] = 1;
}

/** Turns toward a point, and gives the radians still to turn. */
export function turnToward(world: World, entity: Entity, point: ReadonlyVec3): number {
  const { Pose, Intent } = world.components;
  const wanted = Intent.turn[entity];
  turnToFace(wanted, Pose.rotation[entity], directionTo(direction, Pose.position[entity], point));
  const angle = vec3.length(wanted);
  const { motor } = archetypeOf(world, entity);
  if (motor && 'turnRate' in motor) limitLength(wanted, wanted, (motor.turnRate ?? Infinity) * TICK_SECONDS);
  return angle;
}

/** Thrusts so as to come to rest at a point in plain sight. */
export function hoverAt(world: World, entity: Entity, point: ReadonlyVec3): void {
  vec3.subtract(direction, point, world.components.Pose.position[entity]);
  thrust(world, entity, limitLength(direction, direction, BRAKING_DISTANCE), 1 / BRAKING_DISTANCE);
}

/** Heads for a point, by way of the level's cells when a wall is between. */
export function headFor(world: World, entity: Entity, point: ReadonlyVec3, haste = 1): void {
  const { space, cells } = world.level;
  const position = world.components.Pose.position[entity];
  if (!cells || inSight(space, position, point)) vec3.copy(waypoint, point);
  else waypointToward(waypoint, space, cells, position, cells.cellAt(point), CELLS_LOOKED_AHEAD);
  turnToward(world, entity, waypoint);
  thrust(world, entity, directionTo(direction, position, waypoint), haste);
}
