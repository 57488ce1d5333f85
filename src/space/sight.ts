import { type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';
import { type Cells, centreOf } from './cells';
import { createHit, type Space } from './space';

const hit = createHit();
const move = vector();
const candidate = vector();

export function inSight(space: Space, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const distance = vec3.length(vec3.subtract(move, to, from));
  return distance === 0 || !space.ray(from, vec3.scale(move, move, 1 / distance), distance, hit);
}

/** The farthest cell's centre on the way to a goal, up to `lookAhead` cells on, that is in plain sight. */
export function waypointToward(
  out: Vec3,
  space: Space,
  cells: Cells,
  from: ReadonlyVec3,
  goal: number,
  lookAhead: number,
): Vec3 {
  const { next } = cells.pathsTo(goal);
  let cell = cells.cellAt(from);
  centreOf(out, cells.graph, cell);
  for (let step = 0; step < lookAhead; step++) {
    cell = next[cell];
    if (!inSight(space, from, centreOf(candidate, cells.graph, cell))) break;
    vec3.copy(out, candidate);
  }
  return out;
}
