// How a thing fights when it cannot stop: it lines up, makes a run at its target, and breaks away.

import type { Behaviour } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import type { Order, OrderTo } from '../../components/mind';
import { randomDirection } from '../../src/math/random';
import { forwardOf } from '../../src/math/rotation';
import { cos } from '../../src/math/trig';
import { directionTo, perpendicular, type Vec3, vec3, vector } from '../../src/math/vector';
import { radiusOf, referenceTo } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { createHit } from '../../src/space/space';
import { timeToReach } from '../../src/space/spheres';
import { thrust, turnToward } from './actions';
import { REAR_ARC, shootAt } from './manoeuvres';

const LONGEST_TICKS = { swing: ticksIn(7), run: ticksIn(6), breakAway: ticksIn(2.5) };
/** A run ends within this share of the fighter's range, or so many seconds from a crash. */
const BREAKING = { share: 0.2, seconds: 0.7 };
/** Seconds ahead that it sees a crash coming, and the radii by which it means to miss. */
const FORESIGHT = 1.1;
const BERTH = 2;

const nose = vector();
const path = vector();
const tail = vector();
const aside = vector();
const goal = vector();
const hit = createHit();

/** A point to turn toward, if flying on would hit a wall or something that cannot be moved. */
export function wayRoundObstacle(out: Vec3, world: World, entity: Entity): Vec3 | undefined {
  const { Pose, Motion, Obstacle } = world.components;
  const at = Pose.position[entity];
  const radius = radiusOf(world, entity);
  forwardOf(nose, Pose.rotation[entity]);
  const lookAhead = vec3.length(Motion.velocity[entity]) * FORESIGHT;
  vec3.scale(path, nose, lookAhead);
  if (world.level.space.sweep(at, path, radius, hit)) {
    vec3.scaleAndAdd(out, nose, hit.normal, 0.5 - vec3.dot(nose, hit.normal));
    return vec3.add(out, out, at);
  }

  let soonest = 1;
  for (const other of selectAwake(world, [Obstacle])) {
    const berth = radiusOf(world, other) + BERTH * radius;
    if (vec3.distance(at, Pose.position[other]) > lookAhead + berth) continue;
    const time = timeToReach(at, path, Pose.position[other], berth);
    if (time >= soonest || vec3.dot(directionTo(aside, Pose.position[other], at), nose) > 0) continue;
    soonest = time;
    vec3.scaleAndAdd(aside, aside, nose, -vec3.dot(aside, nose));
    if (vec3.squaredLength(aside) < 1e-6) perpendicular(aside, nose);
    vec3.add(out, vec3.add(out, at, nose), vec3.normalize(aside, aside));
  }
  return soonest < 1 ? out : undefined;
}

/** The orders for one pass at an opponent. */
export function sortie(
  world: World,
  opponent: Entity,
  { range, flanks }: Extract<Behaviour, { kind: 'fighter' }>,
): Order[] {
  const target = referenceTo(world, opponent);
  const run: Order = { type: 'attackRun', target, range, untilTick: world.tick + LONGEST_TICKS.run };
  if (!flanks) return [run];
  return [
    { type: 'swingBehind', target, ...flanks, untilTick: world.tick + LONGEST_TICKS.swing },
    { ...run, untilTick: run.untilTick + LONGEST_TICKS.swing },
  ];
}

function swerves(world: World, entity: Entity): boolean {
  if (!wayRoundObstacle(goal, world, entity)) return false;
  turnToward(world, entity, goal);
  return true;
}

/** Flies at a target and fires once in range. It tells whether it has come too close, and broken off. */
export function attackRun(
  world: World,
  entity: Entity,
  target: Entity,
  { range }: OrderTo<'attackRun'>,
): boolean {
  const { Pose, Motion, Mind } = world.components;
  const distance = vec3.distance(Pose.position[entity], Pose.position[target]);
  directionTo(nose, Pose.position[entity], Pose.position[target]);
  const closing = vec3.dot(nose, Motion.velocity[entity]) - vec3.dot(nose, Motion.velocity[target]);
  if (distance < Math.max(BREAKING.share * range, BREAKING.seconds * closing)) {
    const direction = vec3.cross(vector(), nose, randomDirection(aside, world.random));
    vec3.add(direction, vec3.normalize(direction, direction), nose);
    Mind.orders[entity].push({
      type: 'breakAway',
      direction,
      untilTick: world.tick + LONGEST_TICKS.breakAway,
    });
    return true;
  }
  if (swerves(world, entity)) return false;
  if (distance < range) shootAt(world, entity, target);
  else turnToward(world, entity, Pose.position[target]);
  return false;
}

export function breakAway(world: World, entity: Entity, { direction }: OrderTo<'breakAway'>): void {
  if (swerves(world, entity)) return;
  turnToward(world, entity, vec3.add(goal, world.components.Pose.position[entity], direction));
}

/** Races wide of a target's side and round to its tail. It tells whether it is there. */
export function swingBehind(
  world: World,
  entity: Entity,
  target: Entity,
  { range, haste }: OrderTo<'swingBehind'>,
): boolean {
  const { position, rotation } = world.components.Pose;
  vec3.negate(tail, forwardOf(tail, rotation[target]));
  const rearness = vec3.dot(directionTo(aside, position[target], position[entity]), tail);
  if (rearness > cos(REAR_ARC)) return true;
  if (swerves(world, entity)) return false;

  vec3.scaleAndAdd(goal, position[target], tail, rearness > 0 ? range : 0);
  if (rearness <= 0) {
    vec3.scaleAndAdd(aside, directionTo(aside, position[target], position[entity]), tail, -rearness);
    if (vec3.squaredLength(aside) < 1e-6) perpendicular(aside, tail);
    vec3.scaleAndAdd(goal, goal, vec3.normalize(aside, aside), range);
  }
  turnToward(world, entity, goal);
  thrust(world, entity, forwardOf(nose, rotation[entity]), haste);
  return false;
}
