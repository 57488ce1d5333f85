import type { Archetype } from '../components/archetype';
import type { Entity } from '../components/identity';
import { ORIGIN, type ReadonlyVec3, UP, vec3, vector } from '../src/math/vector';
import { archetypeOf } from '../src/sim/entities';
import type { Contact, World } from '../src/sim/world';
import { normalOfBox, timeToEnterBox, timeToTouchBox } from '../src/space/boxes';
import { timeToReach } from '../src/space/spheres';

// Two shapes meet when the centre of one enters their sum: a sphere, a box, or a box with round edges.
const half = vector();
/** The second thing's path through the tick, as the first sees it. */
const from = vector();
const to = vector();
const move = vector();
const at = vector();

/** Sets `half`, and gives the radius that rounds it. */
function addShapes(one: Archetype, other: Archetype): number {
  for (let axis = 0; axis < 3; axis++) half[axis] = (one.box?.[axis] ?? 0) + (other.box?.[axis] ?? 0);
  return (one.box ? 0 : one.radius) + (other.box ? 0 : other.radius);
}

function tracePath(world: World, first: Entity, second: Entity, shift: ReadonlyVec3): void {
  const now = world.components.Pose.position;
  const before = world.components.PreviousPose.position;
  vec3.subtract(from, before[second], before[first]);
  vec3.add(to, vec3.subtract(to, now[second], now[first]), shift);
  vec3.subtract(move, to, from);
}

/** How far through the tick two things came within `reach`: 0 if they began so, and over 1 if they never did. */
export function meetingTime(world: World, first: Entity, second: Entity, reach: number): number {
  tracePath(world, first, second, ORIGIN);
  return timeToReach(from, move, ORIGIN, reach);
}

/** When and how two things met in this tick, if they did, or would have with the second shifted at its end. */
export function contactOf(world: World, first: Entity, second: Entity, shift = ORIGIN): Contact | undefined {
  const one = archetypeOf(world, first);
  const other = archetypeOf(world, second);
  const radius = addShapes(one, other);
  tracePath(world, first, second, shift);

  let time: number;
  if (one.box && other.box) time = timeToEnterBox(from, move, half);
  else if (one.box || other.box) time = timeToTouchBox(from, move, half, radius);
  else time = timeToReach(from, move, ORIGIN, radius);
  if (!(time <= 1)) return undefined;

  const normal = vector();
  vec3.scaleAndAdd(at, from, move, time);
  if (one.box || other.box) normalOfBox(normal, at, to, half, radius);
  else if (vec3.squaredLength(vec3.normalize(normal, at)) === 0) vec3.copy(normal, UP);
  return { first, second, time, normal };
}

/** The units that two things must part along their normal, to be back on the sides that they came from. */
export function depthOf(world: World, { first, second, normal }: Contact): number {
  let reach = addShapes(archetypeOf(world, first), archetypeOf(world, second));
  for (let axis = 0; axis < 3; axis++) reach += half[axis] * Math.abs(normal[axis]);
  tracePath(world, first, second, ORIGIN);
  return reach - vec3.dot(to, normal);
}
