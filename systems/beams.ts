import type { Archetype } from '../components/archetype';
import type { Entity } from '../components/identity';
import { copyOf, type ReadonlyVec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, subject } from '../src/sim/entities';
import { selectAwake } from '../src/sim/select';
import type { World } from '../src/sim/world';
import { inSight } from '../src/space/sight';
import { timeToReach } from '../src/space/spheres';
import { canHarm } from './contacts';

/** Strikes every opponent that a ray touches, however far off, unless a wall is between. */
export function castBeam(world: World, shooter: Entity, shot: Archetype, direction: ReadonlyVec3): void {
  const { Pose, Health } = world.components;
  const origin = Pose.position[shooter];
  world.events.push({ type: 'beamed', ...subject(world, shooter), shot, direction: copyOf(direction) });

  for (const target of selectAwake(world, [Health])) {
    const victim = archetypeOf(world, target);
    if (!shot.harm || !canHarm(shot, victim)) continue;
    const distance = timeToReach(origin, direction, Pose.position[target], victim.radius + shot.radius);
    if (distance === Infinity) continue;
    const from = vec3.scaleAndAdd(vector(), origin, direction, distance);
    if (inSight(world.level.space, origin, from))
      world.blows.push({ target, damage: shot.harm.damage, cause: shot.name, from });
  }
}
