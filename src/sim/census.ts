import type { Archetype } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import { type ReadonlyVec3, vec3 } from '../math/vector';
import { archetypeOf, radiusOf } from './entities';
import { select } from './select';
import type { World } from './world';

export function allOf(world: World, kinds: readonly Archetype[]): Entity[] {
  const found: Entity[] = [];
  for (const entity of select(world, [world.components.Identity])) {
    if (kinds.includes(archetypeOf(world, entity))) found.push(entity);
  }
  return found;
}

/** Units between the player's centre and an entity's. */
export function gapTo({ components: { Pose }, player }: World, entity: Entity): number {
  return vec3.distance(Pose.position[player], Pose.position[entity]);
}

/** Units between a point and the edge of an entity. */
export function gapToEdge(world: World, from: ReadonlyVec3, entity: Entity): number {
  return vec3.distance(from, world.components.Pose.position[entity]) - radiusOf(world, entity);
}

/** The first of those that measure least, or `NOBODY` if none is under the limit. */
export function least(
  entities: ArrayLike<Entity>,
  measure: (entity: Entity) => number,
  limit = Infinity,
): Entity {
  let found: Entity = NOBODY;
  let best = limit;
  for (let index = 0; index < entities.length; index++) {
    const size = measure(entities[index]);
    if (size >= best) continue;
    best = size;
    found = entities[index];
  }
  return found;
}

/** The nearest to the player, or `NOBODY` if none is within range. */
export function nearest(world: World, entities: ArrayLike<Entity>, range = Infinity): Entity {
  return least(entities, (entity) => gapTo(world, entity), range);
}
