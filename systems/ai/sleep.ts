import { addComponent, removeComponent } from 'bitecs';
import { type Entity, NOBODY } from '../../components/identity';
import { vec3 } from '../../src/math/vector';
import { isAsleep } from '../../src/sim/entities';
import { select } from '../../src/sim/select';
import type { World } from '../../src/sim/world';
import { canSee } from './senses';
import { distanceAlongLevel } from './whereabouts';

/** Units along the level. It is beyond the reach of any shot, since sleepers cannot be hit. */
export const SLEEP_DISTANCE = 170;

/** The way through a cavern's cells can be far longer than a straight line. */
function isInLineOfFire(world: World, entity: Entity): boolean {
  const { position } = world.components.Pose;
  return (
    vec3.distance(position[entity], position[world.player]) < SLEEP_DISTANCE &&
    canSee(world, entity, world.player)
  );
}

/** Puts minds to sleep while they are far from the player, and wakes them when they are near. */
export function sleepWhenFar(world: World): void {
  if (!world.level.cells || world.player === NOBODY) return;
  const { Mind, Asleep } = world.components;
  for (const entity of select(world, [Mind])) {
    const far =
      distanceAlongLevel(world, entity, world.player) > SLEEP_DISTANCE && !isInLineOfFire(world, entity);
    if (far !== isAsleep(world, entity)) (far ? addComponent : removeComponent)(world, entity, Asleep);
  }
}
