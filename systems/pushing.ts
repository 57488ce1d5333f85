import { removeComponent } from 'bitecs';
import { type Entity, NOBODY } from '../components/identity';
import { copyOf, ORIGIN, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, subject } from '../src/sim/entities';
import { doom } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { canHarm, isMovable, knocks, pushEachOther } from './dealings';
import { BOX_GRIP, positionAt, travel } from './movement';
import { type Body, planParting } from './parting';
import { type Restraint, restrain, settle } from './restraints';

/**
 * `bounciness` is the share of their closing speed with which two things rebound, if that is over
 * `leastSpeed` units a second. `grip` is their friction, as a share of how hard they press.
 */
const RESPONSES = {
  spheres: { bounciness: 0.6, leastSpeed: 0, grip: 0 },
  /** No bounce and no grip, so that a walker can stand on a box, shove it, or brush past it. */
  sphereAndBox: { bounciness: 0, leastSpeed: 0, grip: 0 },
  boxes: { bounciness: 0.2, leastSpeed: 3, grip: BOX_GRIP },
  wall: { bounciness: 0, leastSpeed: 0, grip: 0 },
};
/** Units a second. A smaller change leaves a resting thing at rest. */
const LEAST_NUDGE = 0.01;

const closing = vector();

function responseOf(world: World, { first, second }: Restraint<Body>) {
  if (first.entity === NOBODY) return RESPONSES.wall;
  const one = archetypeOf(world, first.entity).box;
  const other = archetypeOf(world, second.entity).box;
  if (one && other) return RESPONSES.boxes;
  return one || other ? RESPONSES.sphereAndBox : RESPONSES.spheres;
}

function velocityOf(world: World, entity: Entity): ReadonlyVec3 {
  const moves = entity !== NOBODY && archetypeOf(world, entity).atWall;
  return moves ? world.components.Motion.velocity[entity] : ORIGIN;
}

function closingVelocity(out: Vec3, world: World, first: Entity, second: Entity): Vec3 {
  return vec3.subtract(out, velocityOf(world, first), velocityOf(world, second));
}

function accelerate(world: World, entity: Entity, change: ReadonlyVec3): void {
  const { Motion, Resting } = world.components;
  vec3.add(Motion.velocity[entity], Motion.velocity[entity], change);
  if (vec3.length(change) > LEAST_NUDGE) removeComponent(world, entity, Resting);
}

/** Ends a shot where it met something solid, and gives the change in that thing's velocity. */
function spendShot(world: World, shot: Entity, target: Entity, time: number, inward: ReadonlyVec3): Vec3 {
  const one = archetypeOf(world, shot);
  const other = archetypeOf(world, target);
  const speed = Math.max(0, vec3.dot(closingVelocity(closing, world, shot, target), inward));
  positionAt(world.components.Pose.position[shot], world, shot, time);
  doom(world, shot);
  if (!canHarm(one, other)) {
    world.events.push({
      type: 'hitWall',
      ...subject(world, shot),
      normal: vec3.negate(vector(), inward),
      speed,
    });
  }
  const share = one.mass && other.mass && isMovable(other) ? 1 / (1 + other.mass / one.mass) : 0;
  return vec3.scale(vector(), inward, speed * share);
}

/** Every knock is measured before any lands, so that each pellet of a blast counts the same. */
function landKnocks(world: World): void {
  const landing: [Entity, Vec3][] = [];
  for (const { first, second, time, normal } of world.contacts) {
    const one = archetypeOf(world, first);
    const other = archetypeOf(world, second);
    if (knocks(one, other)) landing.push([second, spendShot(world, first, second, time, normal)]);
    if (knocks(other, one)) {
      landing.push([first, spendShot(world, second, first, time, vec3.negate(vector(), normal))]);
    }
  }
  for (const [target, change] of landing) accelerate(world, target, change);
}

/** Stops two bodies closing on each other, and makes them rebound. */
function reboundOf(world: World, touch: Restraint<Body>): Restraint<Body> {
  const { first, second, normal } = touch;
  const { bounciness, leastSpeed } = responseOf(world, touch);
  const speed = vec3.dot(closingVelocity(closing, world, first.entity, second.entity), normal);
  return restrain(first, second, normal, speed > leastSpeed ? speed * (1 + bounciness) : speed);
}

/** Stops two bodies sliding over each other, as far as their grip allows. */
function frictionOf(world: World, rebound: Restraint<Body>): Restraint<Body>[] {
  const { first, second, normal, push } = rebound;
  const mostPush = responseOf(world, rebound).grip * push;
  closingVelocity(closing, world, first.entity, second.entity);
  const speed = vec3.length(vec3.scaleAndAdd(closing, closing, normal, -vec3.dot(closing, normal)));
  if (mostPush === 0 || speed === 0) return [];
  return [restrain(first, second, copyOf(vec3.normalize(closing, closing)), speed, mostPush)];
}

function changeVelocities(world: World, bodies: Body[], restraints: Restraint<Body>[]): void {
  settle(bodies, restraints);
  for (const { entity, give, change } of bodies) if (give > 0) accelerate(world, entity, change);
}

/** Parts solid things that met, on the sides they came from, and bounces them by their masses and shapes. */
export function pushApart(world: World): void {
  if (world.contacts.length === 0) return;
  landKnocks(world);
  const contacts = world.contacts.filter(({ first, second }) =>
    pushEachOther(archetypeOf(world, first), archetypeOf(world, second)),
  );
  const { bodies, touches } = planParting(world, contacts);
  const rebounds = touches.map((touch) => reboundOf(world, touch));
  changeVelocities(world, bodies, rebounds);
  const frictions = rebounds.flatMap((rebound) => frictionOf(world, rebound));
  changeVelocities(world, bodies, frictions);
  for (const { entity, give, shift } of bodies) if (give > 0) travel(world, entity, shift);
}
