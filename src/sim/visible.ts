import type { ReadonlyVec3 } from '../math/vector';
import { BOX_FLOATS, boxIsNear } from '../space/box-lists';
import { boxIsWithin, type Planes } from '../space/frustum';
import { forEachIn, type Region } from '../space/octree-search';
import { sweepBox } from './bounds';
import { select } from './select';
import type { World } from './world';

/** What the octree knows of an id. */
const UNKNOWN = 0;
const LISTED = 1;
const UP_TO_DATE = 2;

/**
 * The octree is built in the middle of a tick, and things are pushed, placed, spawned and removed
 * after that. These notes, which are no part of the world, make up the difference once for each tick.
 */
interface Notes {
  tick: number;
  spawned: number;
  readonly standing: Uint8Array;
  /** The entities that the tree lacks or has wrong, and their boxes in the same order. */
  readonly strays: Uint32Array;
  readonly strayBoxes: Float64Array;
  strayCount: number;
  readonly foundIn: Uint32Array;
  readonly foundNear: Uint32Array;
}

const notesByWorld = new WeakMap<World, Notes>();

function createNotes(capacity: number): Notes {
  return {
    tick: -1,
    spawned: -1,
    standing: new Uint8Array(capacity),
    strays: new Uint32Array(capacity),
    strayBoxes: new Float64Array(capacity * BOX_FLOATS),
    strayCount: 0,
    foundIn: new Uint32Array(capacity),
    foundNear: new Uint32Array(capacity),
  };
}

function catchUp(world: World, notes: Notes): void {
  const { ids, idCount, boxes } = world.octree;
  const { standing, strays, strayBoxes } = notes;
  standing.fill(UNKNOWN);
  for (let index = 0; index < idCount; index++) standing[ids[index]] = LISTED;

  const entities = select(world, [world.components.Pose]);
  let count = 0;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    sweepBox(world, entity, strayBoxes, count);
    let isSame = standing[entity] === LISTED;
    for (let part = 0; isSame && part < BOX_FLOATS; part++) {
      isSame = strayBoxes[count * BOX_FLOATS + part] === boxes[entity * BOX_FLOATS + part];
    }
    if (isSame) standing[entity] = UP_TO_DATE;
    else strays[count++] = entity;
  }
  notes.strayCount = count;
  notes.tick = world.tick;
  notes.spawned = world.spawned;
}

function notesOn(world: World): Notes {
  const notes = notesByWorld.get(world) ?? createNotes(world.capacity);
  notesByWorld.set(world, notes);
  if (notes.tick !== world.tick || notes.spawned !== world.spawned) catchUp(world, notes);
  return notes;
}

function find(world: World, into: 'foundIn' | 'foundNear', reaches: Region): Uint32Array {
  const { standing, strays, strayBoxes, strayCount, [into]: found } = notesOn(world);
  let count = 0;
  forEachIn(world.octree, reaches, (entity) => {
    if (standing[entity] === UP_TO_DATE) found[count++] = entity;
  });
  for (let index = 0; index < strayCount; index++) {
    if (reaches(strayBoxes, index * BOX_FLOATS)) found[count++] = strays[index];
  }
  return found.subarray(0, count).sort();
}

/**
 * The entities that may be within some planes at any moment of the latest tick, in id order. `margin` is
 * in units, for what is drawn bigger than it is. Ask between ticks. The result holds until the next call.
 */
export function entitiesIn(world: World, planes: Planes, margin = 0): Uint32Array {
  return find(world, 'foundIn', (boxes, box) => boxIsWithin(boxes, box, planes, margin));
}

/** The same for those within reach of a point, such as a light. */
export function entitiesNear(world: World, point: ReadonlyVec3, reach: number): Uint32Array {
  return find(world, 'foundNear', (boxes, box) => boxIsNear(boxes, box, point, reach));
}
