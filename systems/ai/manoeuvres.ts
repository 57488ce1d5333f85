// The orders that fight, each worked at for one tick.

import { type Entity, NOBODY } from '../../components/identity';
import type { OrderTo } from '../../components/mind';
import { forwardOf } from '../../src/math/rotation';
import { scatter } from '../../src/math/scatter';
import { cos, DEGREE, sin, TAU } from '../../src/math/trig';
import {
  directionTo,
  perpendicular,
  type ReadonlyVec3,
  type Vec3,
  vec3,
  vector,
} from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { createHit } from '../../src/space/space';
import { leadPoint } from '../../src/space/spheres';
import { fire, headFor, hoverAt, thrust, turnToward } from './actions';
import { canSee, findOpponent } from './senses';

const FIRING_ANGLE = 6 * DEGREE;
/** Units to each side, and radians a second. */
const WEAVE = { width: 4, rate: 1.4 };
/** A thing is behind another within this angle of its tail. */
export const REAR_ARC = 45 * DEGREE;

const direction = vector();
const ahead = vector();
const aside = vector();
const aim = vector();
const hit = createHit();

export function shootAt(world: World, entity: Entity, target: Entity): void {
  const { Pose, Motion } = world.components;
  const shotSpeed = archetypeOf(world, entity).weapon?.shotSpeed ?? Infinity;
  leadPoint(aim, Pose.position[entity], shotSpeed, Pose.position[target], Motion.velocity[target]);
  if (turnToward(world, entity, aim) < FIRING_ANGLE) fire(world, entity);
}

/** Some way at right angles to a line, which differs from one entity to the next. */
function ownSideOf(out: Vec3, world: World, entity: Entity, line: ReadonlyVec3): Vec3 {
  const angle = TAU * scatter(world.components.Identity.serial[entity]);
  vec3.cross(aim, line, perpendicular(out, line));
  return vec3.scaleAndAdd(out, vec3.scale(out, out, cos(angle)), aim, sin(angle));
}

/** The point up to `distance` along a direction at which an entity would still be clear of the walls. */
function roomAlong(
  out: Vec3,
  world: World,
  entity: Entity,
  from: ReadonlyVec3,
  along: ReadonlyVec3,
  distance: number,
): Vec3 {
  const { radius } = archetypeOf(world, entity);
  const blocked = world.level.space.ray(from, along, distance + radius, hit);
  return vec3.scaleAndAdd(out, from, along, blocked ? Math.max(0, hit.distance - radius) : distance);
}

/** Hunts a target down, and then keeps its range and shoots. */
export function destroy(
  world: World,
  entity: Entity,
  target: Entity,
  { range, weaves }: OrderTo<'destroy'>,
): void {
  const { position } = world.components.Pose;
  const at = position[target];
  const { motor } = archetypeOf(world, entity);
  const canClose = motor?.kind === 'fly' && motor.topSpeed > 0;
  if ((canClose && vec3.distance(position[entity], at) > 1.5 * range) || !canSee(world, entity, target)) {
    headFor(world, entity, at);
    return;
  }
  directionTo(direction, at, position[entity]);
  if (weaves) ownSideOf(aside, world, entity, direction);
  vec3.scaleAndAdd(aim, at, direction, range);
  if (weaves)
    vec3.scaleAndAdd(aim, aim, aside, WEAVE.width * sin(WEAVE.rate * TICK_SECONDS * world.tick + entity));
  hoverAt(world, entity, aim);
  shootAt(world, entity, target);
}

/** Slips past a target's side, as wide as the walls allow, and round to its tail. It tells whether it is there. */
export function getBehind(
  world: World,
  entity: Entity,
  target: Entity,
  { range, haste }: OrderTo<'getBehind'>,
): boolean {
  const { position, rotation } = world.components.Pose;
  const at = position[target];
  if (!canSee(world, entity, target)) {
    headFor(world, entity, at, haste);
    return false;
  }
  forwardOf(ahead, rotation[target]);
  const frontness = vec3.dot(directionTo(direction, at, position[entity]), ahead);
  if (frontness < -cos(REAR_ARC)) return true;

  if (frontness > 0) {
    vec3.scaleAndAdd(aside, direction, ahead, -frontness);
    vec3.scaleAndAdd(aside, aside, ownSideOf(direction, world, entity, ahead), 0.1);
    roomAlong(aim, world, entity, at, vec3.normalize(aside, aside), range);
    vec3.scaleAndAdd(aim, aim, ahead, -archetypeOf(world, entity).radius);
  } else roomAlong(aim, world, entity, at, vec3.negate(ahead, ahead), range);
  thrust(world, entity, directionTo(direction, position[entity], aim), haste);
  turnToward(world, entity, at);
  return false;
}

/** Stays by its ward, out of the ward's line of fire, and shoots whatever opponent it sees. */
export function guard(world: World, entity: Entity, ward: Entity, { range }: OrderTo<'guard'>): void {
  const { position, rotation } = world.components.Pose;
  if (canSee(world, entity, ward)) {
    ownSideOf(aside, world, entity, forwardOf(ahead, rotation[ward]));
    hoverAt(world, entity, roomAlong(aim, world, entity, position[ward], aside, range));
    turnToward(world, entity, vec3.scaleAndAdd(aim, position[ward], ahead, 4 * range));
  } else headFor(world, entity, position[ward]);
  const opponent = findOpponent(world, entity);
  if (opponent !== NOBODY) shootAt(world, entity, opponent);
}
