import { hasComponent } from 'bitecs';
import type { Archetype, Side } from '../../components/archetype';
import { type Entity, NOBODY, type Reference } from '../../components/identity';
import { copyOf, type ReadonlyVec3 } from '../math/vector';
import type { Subject } from './events';
import type { World } from './world';

export function archetypeOf(world: World, entity: Entity): Archetype {
  return world.components.Identity.archetype[entity];
}

/** Its archetype's, for loops over many things. */
export function radiusOf(world: World, entity: Entity): number {
  return world.components.Identity.radius[entity];
}

export function isAsleep(world: World, entity: Entity): boolean {
  return hasComponent(world, entity, world.components.Asleep);
}

/** Whether the game is undecided, and the player is not between lives. */
export function isInPlay(world: World): boolean {
  return world.outcome === 'running' && !isAsleep(world, world.player);
}

/** From 0 to 1. */
export function healthShare({ components: { Health }, player }: World, entity = player): number {
  return Health.left[entity] / Health.full[entity];
}

const teamOf = (side: Side) => (side === 'ally' ? 'player' : side);

export function areOpposed({ side }: Archetype, { side: otherSide }: Archetype): boolean {
  return teamOf(side) !== teamOf(otherSide) && side !== 'neutral' && otherSide !== 'neutral';
}

export function referenceTo(world: World, entity: Entity): Reference {
  return world.components.Identity.serial[entity] * world.capacity + entity;
}

/** The entity that a reference was made to, or `NOBODY` once it has been removed. */
export function resolve(world: World, reference: Reference): Entity {
  const entity = reference % world.capacity;
  return referenceTo(world, entity) === reference ? entity : NOBODY;
}

export function subject(world: World, entity: Entity): Subject {
  return {
    entity,
    serial: world.components.Identity.serial[entity],
    archetype: archetypeOf(world, entity),
    at: copyOf(world.components.Pose.position[entity]),
  };
}

/** Tells the view of a moment that only this game has. */
export function cue<Cue extends string>(
  world: World<unknown, Cue>,
  name: NoInfer<Cue>,
  entity: Entity,
  at: ReadonlyVec3 = world.components.Pose.position[entity],
): void {
  world.events.push({ type: 'cue', cue: name, ...subject(world, entity), at: copyOf(at) });
}
