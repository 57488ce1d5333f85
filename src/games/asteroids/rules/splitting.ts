import { copyOf, vec3 } from '../../../math/vector';
import { asteroid, BOULDER_RADIUS, SHARD_RADIUS } from '../archetypes';
import type { StormWorld } from '../state';
import { isOnCourse, sendAtShip, sendPast } from './courses';

export const SHARDS = 4;
/** A shard that keeps its boulder's course always leaves this long to shoot it. */
export const LEAST_SHARD_SECONDS = 2;
/** Units. A boulder broken nearer than this is too close to leave a shard on course. */
const LEAST_DISTANCE = 50;

/** Breaks each shot boulder into shards. If it was on course to hit, one of them still is. */
export function splitBoulders(world: StormWorld): void {
  for (const { type, archetype, entity, at } of world.events) {
    if (type !== 'killed' || archetype.radius !== BOULDER_RADIUS || vec3.length(at) < LEAST_DISTANCE)
      continue;
    const shard = asteroid(archetype.name, SHARD_RADIUS);
    const seconds = Math.max(
      LEAST_SHARD_SECONDS,
      vec3.length(at) / vec3.length(world.components.Motion.velocity[entity]),
    );
    for (let count = 0; count < SHARDS; count++) {
      if (count === 0 && isOnCourse(world, entity)) sendAtShip(world, shard, seconds, copyOf(at));
      else sendPast(world, shard, seconds, copyOf(at));
    }
  }
}
