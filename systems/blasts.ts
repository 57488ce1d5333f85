import { hasComponent } from 'bitecs';
import type { Entity } from '../components/identity';
import { copyOf } from '../src/math/vector';
import { gapToEdge } from '../src/sim/census';
import { archetypeOf, areOpposed, subject } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { doom } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { inSight } from '../src/space/sight';

function opponentsWithin(world: World, bomb: Entity, radius: number): Entity[] {
  const { Health, Pose } = world.components;
  const found: Entity[] = [];
  for (const target of selectAwake(world, [Health])) {
    if (gapToEdge(world, Pose.position[bomb], target) > radius) continue;
    if (!areOpposed(archetypeOf(world, bomb), archetypeOf(world, target))) continue;
    if (inSight(world.level.space, Pose.position[bomb], Pose.position[target])) found.push(target);
  }
  return found;
}

function isEnding(world: World, bomb: Entity): boolean {
  const { Doomed, Lifetime } = world.components;
  return hasComponent(world, bomb, Doomed) || Lifetime.ticksLeft[bomb] === 1;
}

/** Bursts each explosive that has struck something, run out of time or had its fuse tripped. Walls give shelter. */
export function detonate(world: World): void {
  const { Explosive, Pose } = world.components;
  for (const bomb of select(world, [Explosive])) {
    const { blast, name, side } = archetypeOf(world, bomb);
    if (!blast) continue;
    if (!isEnding(world, bomb) && !(blast.fuse && opponentsWithin(world, bomb, blast.fuse).length > 0))
      continue;
    const from = copyOf(Pose.position[bomb]);
    for (const target of opponentsWithin(world, bomb, blast.radius))
      world.blows.push({ target, damage: blast.damage, cause: name, from, by: side });
    world.events.push({ type: 'burst', ...subject(world, bomb) });
    doom(world, bomb);
  }
}
