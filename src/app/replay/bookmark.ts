import { $internal, addComponent, addEntity, getAllEntities, type InternalWorld, removeEntity } from 'bitecs';
import { isVectorColumn } from '../../../components/columns';
import { select } from '../../sim/select';
import type { World } from '../../sim/world';

type Undo = () => void;
type Numbers = Float64Array;

/** Notes an object's own fields, or a list's items. */
function noteFields(object: object): Undo {
  if (ArrayBuffer.isView(object)) return noteNumbers(object as Numbers);
  const fields = Array.isArray(object) ? object.slice() : { ...object };
  return () => {
    if (Array.isArray(object)) object.length = 0;
    else for (const key in object) if (!(key in fields)) Reflect.deleteProperty(object, key);
    Object.assign(object, fields);
  };
}

/** Those past `count` are all 0. */
function noteNumbers(numbers: Numbers, count = numbers.length): Undo {
  const used = numbers.slice(0, count);
  return () => numbers.fill(0).set(used);
}

/** Notes some data and all that it holds. Each object gets its fields back, and so stays the same object. */
function noteData(roots: unknown[]): Undo[] {
  const objects = new Set<object>();
  const meet = (value: unknown) =>
    typeof value === 'object' && !Object.isFrozen(value) && objects.add(value as object);
  roots.forEach(meet);
  for (const object of objects) if (!ArrayBuffer.isView(object)) Object.values(object).forEach(meet);
  return Array.from(objects, noteFields);
}

/** Notes which entities there are, what components they have, and which ids will be given out next. */
function noteEntities(world: World): Undo {
  const { entityIndex } = (world as World & InternalWorld)[$internal];
  const ids = structuredClone(entityIndex);
  const members = Object.values(world.components).map(
    (component) => [component, select(world, [component]).slice()] as const,
  );
  return () => {
    for (const entity of getAllEntities(world)) removeEntity(world, entity);
    Object.assign(entityIndex, structuredClone(ids), { aliveCount: 0 });
    while (entityIndex.aliveCount < ids.aliveCount) addEntity(world);
    for (const [component, entities] of members)
      for (const entity of entities) addComponent(world, entity, component);
  };
}

/** Gives what puts a world back as it is now, between two ticks, as often as is wanted. */
export function bookmark(world: World): Undo {
  const { components, level, octree: _, ...rest } = world;
  const idCount = (world as World & InternalWorld)[$internal].entityIndex.maxId + 1;
  const undos = [noteEntities(world), noteFields(world), noteFields(level), noteFields(level.land ?? {})];
  const data: unknown[] = Object.values(rest);
  for (const column of Object.values(components).flatMap(Object.values)) {
    if (!Array.isArray(column)) undos.push(noteNumbers(column, idCount));
    else if (isVectorColumn(column)) undos.push(noteNumbers(column.flat, idCount * column[0].length));
    else data.push(column);
  }
  const all = undos.concat(noteData(data));
  return () => {
    for (const undo of all) undo();
  };
}
