import type { Entity } from '../../components/identity';
import { BOX_FLOATS } from '../space/box-lists';
import { addBranch, rebuildOctree } from '../space/octree';
import { archetypeOf, radiusOf } from './entities';
import { select, selectAwake } from './select';
import type { World } from './world';

/** Writes the box round all that an entity has passed through in this tick, as box `index` of a list. */
export function sweepBox(world: World, entity: Entity, out: Float64Array, index: number): void {
  const { box, shapeReach = 0 } = archetypeOf(world, entity);
  const before = world.components.PreviousPose.position.flat;
  const now = world.components.Pose.position.flat;
  for (let axis = 0; axis < 3; axis++) {
    const half = Math.max(box ? box[axis] : radiusOf(world, entity), shapeReach);
    const from = before[entity * 3 + axis];
    const to = now[entity * 3 + axis];
    out[index * BOX_FLOATS + axis] = Math.min(from, to) - half;
    out[index * BOX_FLOATS + 3 + axis] = Math.max(from, to) + half;
  }
}

function swept(world: World, entities: Uint32Array): Uint32Array {
  for (let index = 0; index < entities.length; index++) {
    sweepBox(world, entities[index], world.octree.boxes, entities[index]);
  }
  return entities;
}

/**
 * Rebuilds the octree round this tick's motion. Scenery and sleepers are in it only to be seen.
 * Flocks that touch nothing are left out, since sorting them would cost more than it saves.
 */
export function indexEntities(world: World): void {
  const { Pose, Toucher, Flocker, Asleep } = world.components;
  rebuildOctree(world.octree, swept(world, selectAwake(world, [Toucher])));
  addBranch(world.octree, swept(world, select(world, [Toucher, Asleep])));
  addBranch(world.octree, swept(world, select(world, [Pose], [Toucher, Flocker])));
}
