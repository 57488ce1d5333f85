import type { Archetype } from '../components/archetype';
import type { Entity } from '../components/identity';
import { vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed } from '../src/sim/entities';
import { selectAwake } from '../src/sim/select';
import type { World } from '../src/sim/world';
import { BOX_FLOATS, forEachOverlap } from '../src/space/pairs';
import { timeToReach } from '../src/space/spheres';

const closing = vector();
let boxes = new Float64Array(0);

export function canHarm(attacker: Archetype, victim: Archetype): boolean {
  return Boolean(attacker.harm && victim.health) && areOpposed(attacker, victim);
}

function actsOn(one: Archetype, other: Archetype): boolean {
  return Boolean((one.mass && other.mass) || (one.gift && other.lives)) || canHarm(one, other);
}

/** How far through the tick two things came within `reach`: 0 if they began so, and over 1 if they never did. */
export function meetingTime(world: World, first: Entity, second: Entity, reach: number): number {
  const now = world.components.Pose.position;
  const before = world.components.PreviousPose.position;
  vec3.subtract(closing, now[first], before[first]);
  vec3.add(closing, vec3.subtract(closing, closing, now[second]), before[second]);
  return timeToReach(before[first], closing, before[second], reach);
}

function meet(world: World, first: Entity, second: Entity): void {
  const one = archetypeOf(world, first);
  const other = archetypeOf(world, second);
  if (!actsOn(one, other) && !actsOn(other, one)) return;
  const time = meetingTime(world, first, second, one.radius + other.radius);
  if (time <= 1) world.contacts.push({ first, second, time });
}

/** Lists the spheres that met at any moment of this tick, earliest first. */
export function findContacts(world: World): void {
  const { Pose, PreviousPose } = world.components;
  const entities = selectAwake(world, [Pose]);
  if (boxes.length < world.capacity * BOX_FLOATS) boxes = new Float64Array(world.capacity * BOX_FLOATS);

  entities.forEach((entity, index) => {
    const { radius } = archetypeOf(world, entity);
    for (let axis = 0; axis < 3; axis++) {
      const from = PreviousPose.position[entity][axis];
      const to = Pose.position[entity][axis];
      boxes[index * BOX_FLOATS + axis] = Math.min(from, to) - radius;
      boxes[index * BOX_FLOATS + 3 + axis] = Math.max(from, to) + radius;
    }
  });
  forEachOverlap(boxes, entities.length, (first, second) => meet(world, entities[first], entities[second]));
  world.contacts.sort((a, b) => a.time - b.time || a.first - b.first || a.second - b.second);
}

/** Visits each contact from both of its sides. */
export function forEachTouch(
  world: World,
  visit: (world: World, toucher: Entity, touched: Entity) => void,
): void {
  for (const { first, second } of world.contacts) {
    visit(world, first, second);
    visit(world, second, first);
  }
}
