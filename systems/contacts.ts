import { hasComponent } from 'bitecs';
import type { Entity } from '../components/identity';
import { lowestBit, WORD_BITS } from '../src/math/bits';
import { indexEntities, sweepBox } from '../src/sim/bounds';
import { archetypeOf } from '../src/sim/entities';
import { selectAwake } from '../src/sim/select';
import type { World } from '../src/sim/world';
import { BOX_FLOATS } from '../src/space/box-lists';
import { forEachOverlap } from '../src/space/pairs';
import { createSieve, fillSieve, sift } from '../src/space/sieve';
import { haveDealings, knocks } from './dealings';
import { contactOf } from './shapes';

const sieve = createSieve();
const targetBox = new Float64Array(BOX_FLOATS);
const stoppedShots = new Set<Entity>();

function meet(world: World, first: Entity, second: Entity): void {
  const { Resting } = world.components;
  if (hasComponent(world, first, Resting) && hasComponent(world, second, Resting)) return;
  if (!haveDealings(archetypeOf(world, first), archetypeOf(world, second))) return;
  const contact = contactOf(world, first, second);
  if (contact) world.contacts.push(contact);
}

/** Things that can only be harmed may be thousands, so they are tried against the harmful alone. */
function meetTargets(world: World): void {
  const { Harmful, Health, Toucher } = world.components;
  const attackers = selectAwake(world, [Harmful]);
  const targets = selectAwake(world, [Health], [Toucher]);
  if (attackers.length === 0 || targets.length === 0) return;
  fillSieve(sieve, world.octree.boxes, attackers);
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

/** A shot never reaches what lies beyond the thing that it knocks. */
function dropShielded(world: World): void {
  const { contacts } = world;
  let kept = 0;
  for (const contact of contacts) {
    const { first, second } = contact;
    if (stoppedShots.has(first) || stoppedShots.has(second)) continue;
    if (knocks(archetypeOf(world, first), archetypeOf(world, second))) stoppedShots.add(first);
    if (knocks(archetypeOf(world, second), archetypeOf(world, first))) stoppedShots.add(second);
    contacts[kept++] = contact;
  }
  contacts.length = kept;
  if (stoppedShots.size > 0) stoppedShots.clear();
}

/** Lists the things that met at any moment of this tick, earliest first. */
export function findContacts(world: World): void {
  indexEntities(world);
  forEachOverlap(world.octree, (first, second) => meet(world, first, second));
  meetTargets(world);
  world.contacts.sort((a, b) => a.time - b.time || a.first - b.first || a.second - b.second);
  dropShielded(world);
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
