import { Not, type QueryTerm, query } from 'bitecs';
import { lowestBit, WORD_BITS } from '../math/bits';
import type { World } from './world';

const buffers = new WeakMap<object, Uint32Array>();
/** One bit for each id, all clear between calls. */
let marks = new Int32Array(0);

/** Sorts in linear time, by marking each id and then reading the marks off. */
function sortInto(out: Uint32Array, ids: ArrayLike<number>): void {
  if (marks.length * WORD_BITS < out.length) marks = new Int32Array(Math.ceil(out.length / WORD_BITS));
  const words = marks;
  for (let index = 0; index < ids.length; index++) words[ids[index] >> 5] |= 1 << (ids[index] & 31);
  for (let word = 0, count = 0; count < ids.length; word++) {
    for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
      out[count++] = word * WORD_BITS + lowestBit(bits);
    }
    words[word] = 0;
  }
}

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
  sortInto(buffer, live);
  return buffer.subarray(0, live.length);
}

export function selectAwake(world: World, terms: QueryTerm[]): Uint32Array {
  return select(world, [...terms, Not(world.components.Asleep)]);
}
