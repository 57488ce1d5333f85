import type { FlockMotor } from '../../components/archetype';
import { lerp } from '../../src/math/scalar';
import { type Vec3, vec3 } from '../../src/math/vector';
import { createGrid, fillGrid, type Grid, MOST_NEIGHBOURS } from '../../src/space/grid';

/** The share of the way from a motor's spacing to its range at which a neighbour becomes too far. */
export const TOO_FAR = 0.65;
/** Units a second, each second: away from each neighbour that touches it, and toward neighbours that are all too far. */
const SEPARATION = 110;
const COHESION = 9;
/** The share of its cohesion that it loses amid all the neighbours it can heed. A large flock would otherwise crush its core. */
const CONTENTMENT = 0.9;
/** How fast a velocity closes on those at a good distance, as a share for each second. */
const ALIGNMENT = 4;

/** Every flocker as the others see it, by slot in the grid, so that neighbours lie together in memory. */
export interface Crowd {
  readonly grid: Grid;
  readonly velocities: Float64Array;
  readonly panics: Float32Array;
}

/** The slots of the neighbours that are at a good distance. */
const companions = new Int32Array(MOST_NEIGHBOURS);

export function createCrowd(capacity: number): Crowd {
  return {
    grid: createGrid(capacity),
    velocities: new Float64Array(capacity * 3),
    panics: new Float32Array(capacity),
  };
}

/** Takes in the flockers' state, which is given by id. */
export function gatherCrowd(
  { grid, velocities, panics }: Crowd,
  ids: Uint32Array,
  state: { positions: Float64Array; velocities: Float64Array; panics: Float32Array },
  longestRange: number,
): void {
  fillGrid(grid, ids, state.positions, longestRange);
  for (let slot = 0; slot < ids.length; slot++) {
    const id = grid.ids[slot];
    velocities[slot * 3] = state.velocities[id * 3];
    velocities[slot * 3 + 1] = state.velocities[id * 3 + 1];
    velocities[slot * 3 + 2] = state.velocities[id * 3 + 2];
    panics[slot] = state.panics[id];
  }
}

/** Sets a steering away from neighbours that are too close and toward those too far. The rest are listed as companions, and counted. */
function keepDistance(steering: Vec3, grid: Grid, slot: number, count: number, motor: FlockMotor): number {
  const { positions, neighbours } = grid;
  const { spacing, range } = motor;
  const tooFar = lerp(spacing, range, TOO_FAR);
  const pull = (COHESION * (1 - (CONTENTMENT * count) / MOST_NEIGHBOURS)) / (range * count);
  const ownX = positions[slot * 3];
  const ownY = positions[slot * 3 + 1];
  const ownZ = positions[slot * 3 + 2];
  const listed = companions;
  let x = 0;
  let y = 0;
  let z = 0;
  let companionCount = 0;
  for (let index = 0; index < count; index++) {
    const other = neighbours[index];
    const at = Math.imul(other, 3);
    const dx = positions[at] - ownX;
    const dy = positions[(at + 1) | 0] - ownY;
    const dz = positions[(at + 2) | 0] - ownZ;
    const squared = dx * dx + dy * dy + dz * dz;
    // The two common cases are weighted by 0 or 1, which is quicker than choosing between them.
    const isFar = +(squared > tooFar * tooFar);
    let toward = isFar * pull;
    if (squared >= spacing * spacing) {
      listed[companionCount] = other;
      companionCount = (companionCount + 1 - isFar) | 0;
    } else if (squared > 0) toward = SEPARATION * (1 / spacing - 1 / Math.sqrt(squared));
    else x += slot > other ? SEPARATION : -SEPARATION;
    x += dx * toward;
    y += dy * toward;
    z += dz * toward;
  }
  vec3.set(steering, x, y, z);
  return companionCount;
}

/** Adds a steering toward the mean velocity of the companions. */
function align(steering: Vec3, velocities: Float64Array, slot: number, count: number): void {
  const listed = companions;
  let x = 0;
  let y = 0;
  let z = 0;
  for (let index = 0; index < count; index++) {
    const at = listed[index] * 3;
    x += velocities[at];
    y += velocities[at + 1];
    z += velocities[at + 2];
  }
  steering[0] += ALIGNMENT * (x / count - velocities[slot * 3]);
  steering[1] += ALIGNMENT * (y / count - velocities[slot * 3 + 1]);
  steering[2] += ALIGNMENT * (z / count - velocities[slot * 3 + 2]);
}

/** Sets a flocker's steering by the three rules, from the `count` neighbours that the grid last found. */
export function heedNeighbours(
  steering: Vec3,
  crowd: Crowd,
  slot: number,
  count: number,
  motor: FlockMotor,
): void {
  const companionCount = keepDistance(steering, crowd.grid, slot, count, motor);
  if (companionCount > 0) align(steering, crowd.velocities, slot, companionCount);
}

/** The greatest panic among the `count` neighbours that the grid last found. */
export function alarmAmong({ grid, panics }: Crowd, count: number): number {
  let alarm = 0;
  for (let index = 0; index < count; index++) alarm = Math.max(alarm, panics[grid.neighbours[index]]);
  return alarm;
}
