import { between } from '../../../math/random';
import { cos, sin, TAU } from '../../../math/trig';
import { copyOf, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { asteroid, BOULDER_RADIUS, SHARD_RADIUS } from '../archetypes';
import type { StormWorld } from '../state';
import { isOnCourse, send, sendAtShip } from './courses';

export const SHARDS = 4;
/** A shard that keeps its boulder's course always leaves this long to shoot it. */
export const LEAST_SHARD_SECONDS = 2;
/** Units. A boulder broken nearer than this is too close to leave a shard on course. */
const LEAST_DISTANCE = 50;
/** Units between the boulder's course and a shard's, by the time that it has passed the ship. */
const SCATTER = [25, 70] as const;

/** A point just behind the ship, off the boulder's course on the side away from the ship. */
function scatteredFrom({ random }: StormWorld, at: ReadonlyVec3, velocity: ReadonlyVec3): Vec3 {
  const passed = vec3.scaleAndAdd(vector(), at, velocity, (at[2] + SHARD_RADIUS) / -velocity[2]);
  const angle = between(random, 0, TAU);
  const aside = vector(cos(angle), sin(angle), 0);
  const outward = vec3.dot(aside, passed) < 0 ? -1 : 1;
  return vec3.scaleAndAdd(passed, passed, aside, outward * between(random, SCATTER[0], SCATTER[1]));
}

/** Breaks each shot boulder into shards. If it was on course to hit, one of them still is. */
export function splitBoulders(world: StormWorld): void {
  for (const { type, archetype, entity, at } of world.events) {
    if (type !== 'killed' || archetype.radius !== BOULDER_RADIUS || at[2] < 0) continue;
    const shard = asteroid(archetype.name, SHARD_RADIUS);
    const velocity = world.components.Motion.velocity[entity];
    const seconds = Math.max(LEAST_SHARD_SECONDS, vec3.length(at) / vec3.length(velocity));
    const leavesThreat = isOnCourse(world, entity) && vec3.length(at) >= LEAST_DISTANCE;
    for (let count = 0; count < SHARDS; count++) {
      if (count === 0 && leavesThreat) sendAtShip(world, shard, seconds, copyOf(at));
      else send(world, shard, at, scatteredFrom(world, at, velocity), seconds);
    }
  }
}
