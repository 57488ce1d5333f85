import { select } from '../src/sim/select';
import { despawn, doom } from '../src/sim/spawn';
import type { World } from '../src/sim/world';

/** Dooms whatever has run out of time. */
export function expire(world: World): void {
  const { Lifetime } = world.components;
  for (const entity of select(world, [Lifetime])) {
    Lifetime.ticksLeft[entity] -= 1;
    if (Lifetime.ticksLeft[entity] <= 0) doom(world, entity);
  }
}

/** The only place where entities go, so that no id changes hands in the middle of a tick. */
export function removeDoomed(world: World): void {
  for (const entity of select(world, [world.components.Doomed])) despawn(world, entity);
}
