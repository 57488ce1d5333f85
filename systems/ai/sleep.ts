import { addComponent, removeComponent } from 'bitecs';
import { type Entity, NOBODY } from '../../components/identity';
import { vec3 } from '../../src/math/vector';
import { isAsleep } from '../../src/sim/entities';
import { select } from '../../src/sim/select';
import type { World } from '../../src/sim/world';
import type { Cells } from '../../src/space/cells';
import { canSee } from './senses';

/** Units along the level. It is beyond the reach of any shot, since sleepers cannot be hit. */
export const SLEEP_DISTANCE = 170;

/** The way through a cavern's cells can be far longer than a straight line, so what is in sight is near. */
function isFar(world: World, cells: Cells, distances: Float64Array, entity: Entity): boolean {
  const { position } = world.components.Pose;
  if (vec3.distance(position[entity], position[world.player]) > SLEEP_DISTANCE) return true;
  return distances[cells.cellAt(position[entity])] > SLEEP_DISTANCE && !canSee(world, entity, world.player);
}

/** Puts minds to sleep while they are far from the player, and wakes them when they are near. */
export function sleepWhenFar(world: World): void {
  const { cells } = world.level;
  if (!cells || world.player === NOBODY) return;
  const { Mind, Asleep, Pose } = world.components;
  const { distances } = cells.pathsTo(cells.cellAt(Pose.position[world.player]));
  for (const entity of select(world, [Mind])) {
    const far = isFar(world, cells, distances, entity);
    if (far !== isAsleep(world, entity)) (far ? addComponent : removeComponent)(world, entity, Asleep);
  }
}
