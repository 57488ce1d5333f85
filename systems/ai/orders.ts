// The middle tier of a mind: jobs that take time, made of actions.

import { type Entity, NOBODY } from '../../components/identity';
import type { Order, OrderTo } from '../../components/mind';
import { forwardOf } from '../../src/math/rotation';
import { directionTo, type ReadonlyVec3, vec3, vector } from '../../src/math/vector';
import { archetypeOf, isAsleep, resolve, subject } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import type { World } from '../../src/sim/world';
import { centreOf } from '../../src/space/cells';
import { fire, headFor, hoverAt, sleep, thrust, turnToward } from './actions';
import { destroy, getBehind, guard } from './manoeuvres';
import { attackRun, breakAway, swingBehind } from './sorties';
import { distanceAlongLevel } from './whereabouts';

/** Units within which a mind has reached a point. */
export const ARRIVAL_DISTANCE = 7;
/** Units, along the level, within which a lurker springs at a turned back. */
const AMBUSH_RANGE = 75;
/** Units within which a lurker knows that it has been found. */
const DISCOVERY_RANGE = 16;

const direction = vector();
const facing = vector();
const aim = vector();

function moveTo(world: World, entity: Entity, point: ReadonlyVec3): boolean {
  const arrived = vec3.distance(world.components.Pose.position[entity], point) < ARRIVAL_DISTANCE;
  if (arrived) hoverAt(world, entity, point);
  else headFor(world, entity, point);
  return arrived;
}

function travelTo(world: World, entity: Entity, cell: number): boolean {
  const { cells } = world.level;
  if (!cells) return true;
  const here = cells.cellAt(world.components.Pose.position[entity]);
  if (here === cell || cells.pathsTo(cell).distances[here] === Infinity) return true;
  headFor(world, entity, centreOf(aim, cells.graph, cell));
  return false;
}

function shouldSpring(world: World, entity: Entity, target: Entity): boolean {
  const { Pose, Health } = world.components;
  const distance = distanceAlongLevel(world, entity, target);
  if (distance < DISCOVERY_RANGE || Health.left[entity] < Health.full[entity]) return true;
  directionTo(direction, Pose.position[target], Pose.position[entity]);
  return distance < AMBUSH_RANGE && vec3.dot(direction, forwardOf(facing, Pose.rotation[target])) < 0;
}

/** What cannot bite comes out to fight in its own way. */
function pounce(world: World, entity: Entity, { target, pounce }: OrderTo<'lurk'>): void {
  world.events.push({ type: 'ambushed', ...subject(world, entity) });
  if (!archetypeOf(world, entity).harm) return;
  const untilTick = world.tick + pounce.ticks;
  world.components.Mind.orders[entity].push({ type: 'ram', target, haste: pounce.haste, untilTick });
}

/** Acts on an order for one tick, and tells whether it is now done. */
function carryOut(world: World, entity: Entity, order: Order): boolean {
  const { Pose, Harmful } = world.components;
  const target = 'target' in order ? resolve(world, order.target) : entity;
  if (target === NOBODY || isAsleep(world, target)) return true;

  switch (order.type) {
    case 'goTo':
      if (order.firing) fire(world, entity);
      return moveTo(world, entity, order.point);
    case 'ram':
      headFor(world, entity, Pose.position[target], order.haste);
      return world.tick < Harmful.readyTick[entity];
    case 'travel':
      return travelTo(world, entity, order.cell);
    case 'destroy':
      destroy(world, entity, target, order);
      return false;
    case 'getBehind':
      return getBehind(world, entity, target, order);
    case 'attackRun':
      return attackRun(world, entity, target, order);
    case 'swingBehind':
      return swingBehind(world, entity, target, order);
    case 'breakAway':
      breakAway(world, entity, order);
      return false;
    case 'guard':
      guard(world, entity, target, order);
      return false;
    case 'sleep':
      return false;
    case 'dodge':
      thrust(world, entity, order.direction, order.haste);
      return false;
    case 'gather':
      moveTo(world, entity, order.point);
      return false;
    case 'poise':
      hoverAt(world, entity, order.point);
      turnToward(world, entity, Pose.position[target]);
      return false;
    case 'lurk':
      hoverAt(world, entity, order.point);
      if (!shouldSpring(world, entity, target)) return false;
      pounce(world, entity, order);
      return true;
  }
}

function hasLapsed(world: World, { untilTick, from }: Order): boolean {
  return world.tick >= untilTick || (from !== undefined && resolve(world, from) === NOBODY);
}

/** Has each mind work at its first order, and drops the orders that are done or have lapsed. */
export function followOrders(world: World): void {
  const { Mind } = world.components;
  for (const entity of selectAwake(world, [Mind])) {
    const orders = Mind.orders[entity];
    sleep(world, entity);
    while (orders.length > 0 && hasLapsed(world, orders[0])) orders.shift();
    if (orders.length > 0 && carryOut(world, entity, orders[0])) orders.shift();
  }
}
