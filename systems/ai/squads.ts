import type { Entity } from '../../components/identity';
import { copyOf, type Vec3, vec3 } from '../../src/math/vector';
import { archetypeOf, referenceTo, subject } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { ARRIVAL_DISTANCE } from './orders';

const ATTACK_TICKS = ticksIn(3.5);

export function squadOf(world: World, entity: Entity, minds: Uint32Array): Uint32Array {
  const { squad } = world.components.Mind;
  return minds.filter((other) => squad[other] === squad[entity]);
}

function gatheringOf(world: World, entity: Entity) {
  const order = world.components.Mind.orders[entity].at(0);
  return order?.type === 'gather' ? order : undefined;
}

/** Where an entity's squad is already gathering, if it is. */
export function rallyPointOf(world: World, entity: Entity): Vec3 | undefined {
  for (const member of squadOf(world, entity, selectAwake(world, [world.components.Mind]))) {
    const gathering = gatheringOf(world, member);
    if (gathering) return gathering.point;
  }
  return undefined;
}

function hasGathered(world: World, entity: Entity): boolean {
  const gathering = gatheringOf(world, entity);
  if (!gathering) return false;
  return vec3.distance(world.components.Pose.position[entity], gathering.point) < ARRIVAL_DISTANCE;
}

/** Once a squad has gathered, or tires of waiting, has it hold still and then attack on one tick. */
export function releaseSquads(world: World): void {
  const { Mind, Pose } = world.components;
  const minds = selectAwake(world, [Mind]);
  for (const entity of minds) {
    const gathering = gatheringOf(world, entity);
    const { behaviour } = archetypeOf(world, entity);
    if (!gathering || behaviour?.kind !== 'swarmer') continue;
    const members = squadOf(world, entity, minds);
    if (world.tick < gathering.untilTick && !members.every((member) => hasGathered(world, member))) continue;

    const target = referenceTo(world, world.player);
    const attackTick = world.tick + behaviour.waitTicks;
    for (const member of members) {
      Mind.orders[member] = [
        { type: 'poise', point: copyOf(Pose.position[member]), target, untilTick: attackTick },
        { type: 'ram', target, haste: behaviour.haste, untilTick: attackTick + ATTACK_TICKS },
      ];
    }
    world.events.push({ type: 'rallied', ...subject(world, entity) });
  }
}
