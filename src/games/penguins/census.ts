import type { Archetype } from '../../../components/archetype';
import { type Entity, NOBODY } from '../../../components/identity';
import { vec3 } from '../../math/vector';
import { archetypeOf } from '../../sim/entities';
import { select } from '../../sim/select';
import type { World } from '../../sim/world';

export function allOf(world: World, kinds: readonly Archetype[]): Entity[] {
  const found: Entity[] = [];
  for (const entity of select(world, [world.components.Identity])) {
    if (kinds.includes(archetypeOf(world, entity))) found.push(entity);
  }
  return found;
}

export function gapTo({ components: { Pose }, player }: World, entity: Entity): number {
  return vec3.distance(Pose.position[player], Pose.position[entity]);
}

/** The one that measures least, or `NOBODY` if there are none. */
export function least(entities: readonly Entity[], measure: (entity: Entity) => number): Entity {
  return entities.reduce(
    (best, entity) => (measure(entity) < measure(best) ? entity : best),
    entities[0] ?? NOBODY,
  );
}

export function nearest(world: World, entities: readonly Entity[]): Entity {
  return least(entities, (entity) => gapTo(world, entity));
}
