import { directionTo, UP, vec3, vector } from '../src/math/vector';
import { archetypeOf } from '../src/sim/entities';
import type { World } from '../src/sim/world';
import { travel } from './movement';

/** The share of their closing speed with which two solid things rebound. */
const BOUNCINESS = 0.6;

const here = vector();
const there = vector();
const normal = vector();
const change = vector();

/** Parts solid things that met, on the sides they came from, and bounces them by their masses. */
export function pushApart(world: World): void {
  const { Pose, PreviousPose, Motion } = world.components;
  for (const { first, second, time } of world.contacts) {
    const one = archetypeOf(world, first);
    const other = archetypeOf(world, second);
    if (!one.mass || !other.mass) continue;

    vec3.lerp(here, PreviousPose.position[first], Pose.position[first], time);
    vec3.lerp(there, PreviousPose.position[second], Pose.position[second], time);
    if (vec3.squaredLength(directionTo(normal, here, there)) === 0) vec3.copy(normal, UP);
    const firstShare = other.mass / (one.mass + other.mass);

    const closing = vec3.dot(vec3.subtract(change, Motion.velocity[first], Motion.velocity[second]), normal);
    const rebound = Math.max(0, closing) * (1 + BOUNCINESS);
    vec3.scaleAndAdd(Motion.velocity[first], Motion.velocity[first], normal, -rebound * firstShare);
    vec3.scaleAndAdd(Motion.velocity[second], Motion.velocity[second], normal, rebound * (1 - firstShare));

    const gap = vec3.dot(vec3.subtract(change, Pose.position[second], Pose.position[first]), normal);
    const overlap = one.radius + other.radius - gap;
    if (overlap <= 0) continue;
    travel(world, first, vec3.scale(change, normal, -overlap * firstShare));
    travel(world, second, vec3.scale(change, normal, overlap * (1 - firstShare)));
  }
}
