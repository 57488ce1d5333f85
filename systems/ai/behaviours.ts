// The highest tier of a mind: a way of fighting, which fills the queue of orders.

import type { Behaviour } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import type { Order } from '../../components/mind';
import { archetypeOf, isAsleep, referenceTo } from '../../src/sim/entities';
import { select, selectAwake } from '../../src/sim/select';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { dodgeIfThreatened } from './dodging';
import { rallyPointOf } from './squads';
import { pointFacing } from './whereabouts';

/** How long a mind keeps to a plan before it makes a new one. */
const PLAN_TICKS = ticksIn(4);
const LONGEST_GATHERING_TICKS = ticksIn(6);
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
      return [{ type: 'snipe', target, range: behaviour.range, untilTick }];
    case 'trapper':
      return [{ type: 'goTo', point: pointAt(behaviour.range), firing: true, untilTick }];
    case 'swarmer': {
      const point = rallyPointOf(world, entity) ?? pointAt(behaviour.range);
      return [{ type: 'gather', point, untilTick: world.tick + LONGEST_GATHERING_TICKS }];
    }
  }
}

/** Gives each idle mind new orders against the player, and lets reflexes interrupt a busy one. */
export function plan(world: World): void {
  const { Mind, Shot } = world.components;
  const shots = select(world, [Shot]);
  const hasOpponent = world.player !== NOBODY && !isAsleep(world, world.player);
  for (const entity of selectAwake(world, [Mind])) {
    const { behaviour } = archetypeOf(world, entity);
    if (!behaviour) continue;
    const orders = Mind.orders[entity];
    if (orders.length === 0 && hasOpponent) orders.push(...ordersFor(world, entity, behaviour, world.player));
    if (behaviour.kind === 'evader') dodgeIfThreatened(world, entity, behaviour, shots);
  }
}
