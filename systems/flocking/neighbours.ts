import type { FlockMotor } from '../../components/archetype';
import { lerp } from '../../src/math/scalar';
import { type Vec3, vec3 } from '../../src/math/vector';
import { createGrid, type Grid, MOST_NEIGHBOURS } from '../../src/space/grid';

/** The share of the way from a motor's spacing to its range at which a neighbour becomes too far. */
const TOO_FAR = 0.65;
/** Units a second, each second: away from each neighbour that touches it, and toward neighbours that are all too far. */
const SEPARATION = 110;
const COHESION = 9;
/** The share of its cohesion that it loses amid all the neighbours it can heed. A large flock would otherwise crush its core. */
const CONTENTMENT = 0.9;
/** How fast a velocity closes on those at a good distance, as a share for each second. */
const ALIGNMENT = 4;

/** The most flockers that a world may have. */
const MOST_FLOCKERS = 65_536;

/** Positions and velocities hold x, y and z. All three are by id. */
interface FlockState {
  positions: Float64Array;
  velocities: Float64Array;
  panics: Float32Array;
}

/** Every flocker as the others see it, by slot in the grid, so that neighbours lie together in memory. */
export interface Crowd {
  readonly grid: Grid;
  readonly velocities: Float64Array;
  gather(ids: Uint32Array, state: FlockState, longestRange: number): void;
  /** Sets a flocker's steering by the three rules, from the `count` neighbours that the grid last found. */
  heed(steering: Vec3, slot: number, count: number, motor: FlockMotor): void;
  /** The greatest panic among the `count` neighbours that the grid last found. */
  alarmAmong(count: number): number;
}

function createCrowd(): Crowd {
  const grid = createGrid(MOST_FLOCKERS);
  const { positions, neighbours } = grid;
  const velocities = new Float64Array(MOST_FLOCKERS * 3);
  const panics = new Float32Array(MOST_FLOCKERS);
  /** Where the velocities are of the neighbours that are at a good distance. */
  const companions = new Int32Array(MOST_NEIGHBOURS);

  function gather(ids: Uint32Array, state: FlockState, longestRange: number): void {
    if (ids.length > MOST_FLOCKERS)
      throw new RangeError(`A world may have ${MOST_FLOCKERS} flockers, and this has ${ids.length}.`);
    grid.fill(ids, state.positions, longestRange);
    for (let slot = 0; slot < ids.length; slot++) {
      const id = grid.ids[slot];
      velocities[slot * 3] = state.velocities[id * 3];
      velocities[slot * 3 + 1] = state.velocities[id * 3 + 1];
      velocities[slot * 3 + 2] = state.velocities[id * 3 + 2];
      panics[slot] = state.panics[id];
    }
  }

  /** Sets a steering away from neighbours that are too close and toward those too far. The rest are listed as companions, and counted. */
  function keepDistance(steering: Vec3, slot: number, count: number, { spacing, range }: FlockMotor): number {
    const tooFar = lerp(spacing, range, TOO_FAR);
    const squaredFar = tooFar * tooFar;
    const squaredSpacing = spacing * spacing;
    const pull = (COHESION * (1 - (CONTENTMENT * count) / MOST_NEIGHBOURS)) / (range * count);
    const ownX = positions[slot * 3];
    const ownY = positions[slot * 3 + 1];
    const ownZ = positions[slot * 3 + 2];
    let x = 0;
    let y = 0;
    let z = 0;
    let companionCount = 0;
    for (let index = 0; index < count; index++) {
      const at = Math.imul(neighbours[index], 3);
      const dx = positions[at] - ownX;
      const dy = positions[(at + 1) | 0] - ownY;
      const dz = positions[(at + 2) | 0] - ownZ;
      const squared = dx * dx + dy * dy + dz * dz;
      // The two common cases are weighted by 0 or 1, which is quicker than choosing between them.
      const isFar = +(squared > squaredFar);
      let toward = isFar * pull;
      if (squared >= squaredSpacing) {
        companions[companionCount] = at;
        companionCount = (companionCount + 1 - isFar) | 0;
      } else if (squared > 0) toward = SEPARATION * (1 / spacing - 1 / Math.sqrt(squared));
      else x += slot * 3 > at ? SEPARATION : -SEPARATION;
      x += dx * toward;
      y += dy * toward;
      z += dz * toward;
    }
    vec3.set(steering, x, y, z);
    return companionCount;
  }

  /** Adds a steering toward the mean velocity of the companions. */
  function align(steering: Vec3, slot: number, count: number): void {
    let x = 0;
    let y = 0;
    let z = 0;
    for (let index = 0; index < count; index++) {
      const at = companions[index];
      x += velocities[at];
      y += velocities[(at + 1) | 0];
      z += velocities[(at + 2) | 0];
    }
    steering[0] += ALIGNMENT * (x / count - velocities[slot * 3]);
    steering[1] += ALIGNMENT * (y / count - velocities[slot * 3 + 1]);
    steering[2] += ALIGNMENT * (z / count - velocities[slot * 3 + 2]);
  }

  function heed(steering: Vec3, slot: number, count: number, motor: FlockMotor): void {
    const companionCount = keepDistance(steering, slot, count, motor);
    if (companionCount > 0) align(steering, slot, companionCount);
  }

  function alarmAmong(count: number): number {
    let alarm = 0;
    for (let index = 0; index < count; index++) alarm = Math.max(alarm, panics[neighbours[index]]);
    return alarm;
  }

  return { grid, velocities, gather, heed, alarmAmong };
}

let shared: Crowd | undefined;

/** It is gathered afresh on each tick, so one serves every world, and one runs faster than several: see `createGrid`. */
export function sharedCrowd(): Crowd {
  shared ??= createCrowd();
  return shared;
}
