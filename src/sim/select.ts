import { commitRemovals, Not, query } from 'bitecs';
import { lowestBit, WORD_BITS } from '../math/bits';
import type { World } from './world';

type Components = readonly object[];

/** A query that bitECS keeps up to date, and the room to sort it. */
interface Selection {
  readonly live: ArrayLike<number>;
  readonly buffer: Uint32Array;
  ids: Uint32Array;
}

/** Selections are filed in a tree by their components, since bitECS builds a kilobyte of text to find a query. */
interface Branch {
  readonly branches: Map<object, Branch>;
  selection?: Selection;
}

const NONE: Components = [];
/** In a path through the tree, the components after this are those to lack. */
const WITHOUT = {};
const trees = new WeakMap<World, Branch>();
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

function branchOf({ branches }: Branch, key: object): Branch {
  if (!branches.has(key)) branches.set(key, { branches: new Map() });
  return branches.get(key) as Branch;
}

function branchFor(world: World, having: Components, lacking: Components): Branch {
  if (!trees.has(world)) trees.set(world, { branches: new Map() });
  return lacking.reduce(branchOf, branchOf(having.reduce(branchOf, trees.get(world) as Branch), WITHOUT));
}

function createSelection(world: World, having: Components, lacking: Components): Selection {
  const live = query(world, [...having, ...lacking.map((component) => Not(component))]);
  const buffer = new Uint32Array(world.capacity);
  return { live, buffer, ids: buffer };
}

function refresh(world: World, selection: Selection): Uint32Array {
  const { live, buffer } = selection;
  commitRemovals(world);
  sortInto(buffer, live);
  if (selection.ids.length !== live.length) selection.ids = buffer.subarray(0, live.length);
  return selection.ids;
}

/**
 * The entities that have some components and lack others, in id order. The order of a bitECS query
 * depends on which queries ran before it, so a view that used one would change the simulation.
 * The result holds until the same components are selected again.
 */
export function select(world: World, having: Components, lacking = NONE): Uint32Array {
  const branch = branchFor(world, having, lacking);
  branch.selection ??= createSelection(world, having, lacking);
  return refresh(world, branch.selection);
}

export function selectAwake(world: World, having: Components, lacking = NONE): Uint32Array {
  const { Asleep } = world.components;
  const branch = branchOf(branchFor(world, having, lacking), Asleep);
  branch.selection ??= createSelection(world, having, [...lacking, Asleep]);
  return refresh(world, branch.selection);
}
