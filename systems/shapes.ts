import type { Entity } from '../components/identity';
import { ORIGIN, type ReadonlyVec3, UP, vec3, vector } from '../src/math/vector';
import { archetypeOf, radiusOf } from '../src/sim/entities';
import type { Contact, World } from '../src/sim/world';
import { normalOfBox, timeToEnterBox, timeToTouchBox } from '../src/space/boxes';
import { timeToReach } from '../src/space/spheres';
import { positionAt, timeMoved } from './movement';

// Two shapes meet when the centre of one enters their sum: a sphere, a box, or a box with round edges.
const half = vector();
/** The second thing's path through the tick, as the first sees it. */
const from = vector();
const to = vector();
const move = vector();
const at = vector();

/** Sets `half`, and gives the radius that rounds it. */
function addShapes(world: World, first: Entity, second: Entity): number {
  const one = archetypeOf(world, first).box;
  const other = archetypeOf(world, second).box;
  vec3.add(half, one ?? ORIGIN, other ?? ORIGIN);
  return (one ? 0 : radiusOf(world, first)) + (other ? 0 : radiusOf(world, second));
}

/** Traces the path until a wall ends either thing, and gives the share of the tick that this took. */
function tracePath(world: World, first: Entity, second: Entity, shift: ReadonlyVec3): number {
  const span = Math.min(timeMoved(world, first), timeMoved(world, second));
  const before = world.components.PreviousPose.position;
  vec3.subtract(from, before[second], before[first]);
  vec3.subtract(to, positionAt(to, world, second, span), positionAt(at, world, first, span));
  vec3.subtract(move, vec3.add(to, to, shift), from);
  return span;
}

/** How far through the tick two things came within `reach`: 0 if they began so, and Infinity if they never did. */
export function meetingTime(world: World, first: Entity, second: Entity, reach: number): number {
  const span = tracePath(world, first, second, ORIGIN);
  const share = timeToReach(from, move, ORIGIN, reach);
  return share <= 1 ? share * span : Infinity;
}

/** When and how two things met in this tick, if they did, or would have with the second shifted at its end. */
export function contactOf(world: World, first: Entity, second: Entity, shift = ORIGIN): Contact | undefined {
  const one = archetypeOf(world, first);
  const other = archetypeOf(world, second);
  const radius = addShapes(world, first, second);
  const span = tracePath(world, first, second, shift);

  let share: number;
  if (one.box && other.box) share = timeToEnterBox(from, move, half);
  else if (one.box || other.box) share = timeToTouchBox(from, move, half, radius);
  else share = timeToReach(from, move, ORIGIN, radius);
  if (!(share <= 1)) return undefined;

  const normal = vector();
  vec3.scaleAndAdd(at, from, move, share);
  if (one.box || other.box) normalOfBox(normal, at, to, half, radius);
  else if (vec3.squaredLength(vec3.normalize(normal, at)) === 0) vec3.copy(normal, UP);
  return { first, second, time: share * span, normal };
}

/** The units that two things must part along their normal, to be back on the sides that they came from. */
export function depthOf(world: World, { first, second, normal }: Contact): number {
  let reach = addShapes(world, first, second);
  for (let axis = 0; axis < 3; axis++) reach += half[axis] * Math.abs(normal[axis]);
  tracePath(world, first, second, ORIGIN);
  return reach - vec3.dot(to, normal);
}
