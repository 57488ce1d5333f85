import { addComponent, removeComponent } from 'bitecs';
import { NOBODY } from '../../components/identity';
import { isAsleep } from '../../src/sim/entities';
import { select } from '../../src/sim/select';
import type { World } from '../../src/sim/world';
import { distanceAlongLevel } from './whereabouts';

/** Units along the level. It is beyond the reach of any shot, since sleepers cannot be hit. */
export const SLEEP_DISTANCE = 170;

/** Puts minds to sleep while they are far from the player, and wakes them when they are near. */
export function sleepWhenFar(world: World): void {
  if (!world.level.cells || world.player === NOBODY) return;
  const { Mind, Asleep } = world.components;
  for (const entity of select(world, [Mind])) {
    const far = distanceAlongLevel(world, entity, world.player) > SLEEP_DISTANCE;
    if (far !== isAsleep(world, entity)) (far ? addComponent : removeComponent)(world, entity, Asleep);
  }
}
