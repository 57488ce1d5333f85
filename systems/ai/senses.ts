import type { Archetype } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import { vec3 } from '../../src/math/vector';
import { archetypeOf, areOpposed, isAsleep } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import type { World } from '../../src/sim/world';
import { inSight } from '../../src/space/sight';

export function canSee(world: World, one: Entity, other: Entity): boolean {
  const { position } = world.components.Pose;
  return inSight(world.level.space, position[one], position[other]);
}

const isFairGame = (self: Archetype, other: Archetype) => areOpposed(self, other) && !other.isObjective;

/** Whom a mind would fight now: the nearest opponent in its sight, or the player if it needs no eyes. */
export function findOpponent(world: World, entity: Entity): Entity {
  const { Mind, Pose, Health } = world.components;
  const self = archetypeOf(world, entity);
  const player = world.player !== NOBODY && !isAsleep(world, world.player) ? world.player : NOBODY;
  if (!self.behaviour?.sight) return player;

  // What has been hurt looks as far as it can, so that nobody picks it off from beyond its range.
  let nearest = Health.left[entity] < Health.full[entity] ? Infinity : self.behaviour.sight;
  let found: Entity = NOBODY;
  const minds = selectAwake(world, [Mind]);
  for (let index = 0; index <= minds.length; index++) {
    const other = index === minds.length ? player : minds[index];
    if (other === NOBODY || !isFairGame(self, archetypeOf(world, other))) continue;
    const distance = vec3.distance(Pose.position[entity], Pose.position[other]);
    if (distance >= nearest || !canSee(world, entity, other)) continue;
    nearest = distance;
    found = other;
  }
  return found;
}
