// The highest tier of a mind: a way of fighting, which fills the queue of orders.

import type { Behaviour } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import type { Order } from '../../components/mind';
import { copyOf } from '../../src/math/vector';
import { archetypeOf, referenceTo, resolve, subject } from '../../src/sim/entities';
import { select, selectAwake } from '../../src/sim/select';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { flank } from './commanding';
import { dodgeIfThreatened } from './dodging';
import { canSee, findOpponent } from './senses';
import { sortie } from './sorties';
import { rallyPointOf } from './squads';
import { pointFacing } from './whereabouts';

/** How long a mind keeps to a plan before it makes a new one. */
const PLAN_TICKS = ticksIn(4);
const LONGEST_GATHERING_TICKS = ticksIn(6);
/** How often a mind with eyes looks about, and how long it stares at a new opponent before it acts. */
const LOOK_TICKS = ticksIn(0.25);
const STARE_TICKS = ticksIn(0.6);
/** Units that a biter backs away after each bite. */
const RECOIL_DISTANCE = 18;

function ordersFor(world: World, entity: Entity, behaviour: Behaviour, opponent: Entity): Order[] {
  const target = referenceTo(world, opponent);
  const untilTick = world.tick + PLAN_TICKS;
  const pointAt = (range: number) =>
    pointFacing(world, entity, opponent, range, archetypeOf(world, entity).radius);

  switch (behaviour.kind) {
    case 'chaser':
    case 'evader': {
      const readyTick = world.components.Harmful.readyTick[entity];
      if (world.tick < readyTick) {
        return [{ type: 'goTo', point: pointAt(RECOIL_DISTANCE), firing: false, untilTick: readyTick }];
      }
      return [{ type: 'ram', target, haste: behaviour.kind === 'chaser' ? behaviour.haste : 1, untilTick }];
    }
    case 'sniper':
      return [{ type: 'destroy', target, range: behaviour.range, untilTick }];
    case 'drone':
    case 'commander':
      return [{ type: 'destroy', target, range: behaviour.range, weaves: true, untilTick: Infinity }];
    case 'flanker':
      return flank(world, opponent, behaviour);
    case 'fighter':
      return sortie(world, opponent, behaviour);
    case 'escort':
      return [{ type: 'guard', target, range: behaviour.range, untilTick }];
    case 'trapper':
      return [{ type: 'goTo', point: pointAt(behaviour.range), firing: true, untilTick }];
    case 'swarmer': {
      const point = rallyPointOf(world, entity) ?? pointAt(behaviour.range);
      return [{ type: 'gather', point, untilTick: world.tick + LONGEST_GATHERING_TICKS }];
    }
  }
}

function newOrders(world: World, entity: Entity, behaviour: Behaviour): Order[] {
  const { Mind, Pose } = world.components;
  const opponent = behaviour.kind === 'escort' ? world.player : findOpponent(world, entity);
  if (opponent === NOBODY)
    return behaviour.sight ? [{ type: 'sleep', untilTick: world.tick + LOOK_TICKS }] : [];

  const target = referenceTo(world, opponent);
  const isNew = behaviour.sight && Mind.opponent[entity] !== target;
  Mind.opponent[entity] = target;
  if (!isNew) return ordersFor(world, entity, behaviour, opponent);
  world.events.push({ type: 'alerted', ...subject(world, entity) });
  return [
    { type: 'poise', point: copyOf(Pose.position[entity]), target, untilTick: world.tick + STARE_TICKS },
  ];
}

/** A mind that is on its way to something drops it for an opponent that it meets, unless it is under command. */
function isDistracted(world: World, entity: Entity): boolean {
  const order = world.components.Mind.orders[entity].at(0);
  if (!order || order.from || (world.tick + entity) % LOOK_TICKS !== 0) return false;
  const quarry = order.type === 'destroy' ? resolve(world, order.target) : NOBODY;
  const isOnItsWay = order.type === 'travel' || (quarry !== NOBODY && !canSee(world, entity, quarry));
  return isOnItsWay && findOpponent(world, entity) !== NOBODY;
}

/** Gives each idle mind new orders, and lets reflexes interrupt a busy one. */
export function plan(world: World): void {
  const { Mind, Shot } = world.components;
  const shots = select(world, [Shot]);
  for (const entity of selectAwake(world, [Mind])) {
    const { behaviour } = archetypeOf(world, entity);
    if (!behaviour) continue;
    const orders = Mind.orders[entity];
    if (behaviour.sight && isDistracted(world, entity)) orders.shift();
    if (orders.length === 0) orders.push(...newOrders(world, entity, behaviour));
    if (behaviour.kind === 'evader') dodgeIfThreatened(world, entity, behaviour, shots);
    if (behaviour.kind === 'fighter' && behaviour.dodges)
      dodgeIfThreatened(world, entity, behaviour.dodges, shots);
  }
}
