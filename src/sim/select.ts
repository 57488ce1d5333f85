import { Not, type QueryTerm, query } from 'bitecs';
import type { World } from './world';

const buffers = new WeakMap<object, Uint32Array>();

/**
 * The entities with all the given components, in id order. The order of a bitECS query depends on
 * which queries ran before it, so a view that used one would change the simulation.
 * The result holds until the same terms are selected again.
 */
export function select(world: World, terms: QueryTerm[]): Uint32Array {
  const live = query(world, terms);
  let buffer = buffers.get(live);
  if (!buffer) {
    buffer = new Uint32Array(world.capacity);
    buffers.set(live, buffer);
  }
  buffer.set(live);
  return buffer.subarray(0, live.length).sort();
}

export function selectAwake(world: World, terms: QueryTerm[]): Uint32Array {
  return select(world, [...terms, Not(world.components.Asleep)]);
}
