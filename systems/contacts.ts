import { Not } from 'bitecs';
import type { Archetype } from '../components/archetype';
import type { Entity } from '../components/identity';
import { lowestBit, WORD_BITS } from '../src/math/bits';
import { vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed } from '../src/sim/entities';
import { selectAwake } from '../src/sim/select';
import type { World } from '../src/sim/world';
import { BOX_FLOATS, forEachOverlap } from '../src/space/pairs';
import { createSieve, fillSieve, sift } from '../src/space/sieve';
import { timeToReach } from '../src/space/spheres';

const closing = vector();
const sieve = createSieve();
const targetBox = new Float64Array(BOX_FLOATS);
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

/** Writes the box round all that an entity passed through in this tick. */
function sweepBox(world: World, entity: Entity, out: Float64Array, box: number): void {
  const { radius } = archetypeOf(world, entity);
  const before = world.components.PreviousPose.position.flat;
  const now = world.components.Pose.position.flat;
  for (let axis = 0; axis < 3; axis++) {
    const from = before[entity * 3 + axis];
    const to = now[entity * 3 + axis];
    out[box * BOX_FLOATS + axis] = Math.min(from, to) - radius;
    out[box * BOX_FLOATS + 3 + axis] = Math.max(from, to) + radius;
  }
}

function sweepBoxes(world: World, entities: Uint32Array): void {
  if (boxes.length < entities.length * BOX_FLOATS) boxes = new Float64Array(world.capacity * BOX_FLOATS);
  for (let box = 0; box < entities.length; box++) sweepBox(world, entities[box], boxes, box);
}

function meetEachOther(world: World): void {
  const touchers = selectAwake(world, [world.components.Toucher]);
  sweepBoxes(world, touchers);
  forEachOverlap(boxes, touchers.length, (first, second) => meet(world, touchers[first], touchers[second]));
}

/** Things that can only be harmed may be thousands, so they are tried against the harmful alone. */
function meetTargets(world: World): void {
  const { Harmful, Health, Toucher } = world.components;
  const attackers = selectAwake(world, [Harmful]);
  if (attackers.length === 0) return;
  sweepBoxes(world, attackers);
  fillSieve(sieve, boxes, attackers.length);
  const targets = selectAwake(world, [Health, Not(Toucher)]);
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    sweepBox(world, target, targetBox, 0);
    for (let suspects = sift(sieve, targetBox); suspects !== 0; suspects &= suspects - 1) {
      for (let box = lowestBit(suspects); box < attackers.length; box += WORD_BITS) {
        meet(world, Math.min(target, attackers[box]), Math.max(target, attackers[box]));
      }
    }
  }
}

/** Lists the spheres that met at any moment of this tick, earliest first. */
export function findContacts(world: World): void {
  meetEachOther(world);
  meetTargets(world);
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
