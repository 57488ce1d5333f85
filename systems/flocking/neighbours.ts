import type { FlockMotor } from '../../components/archetype';
import { lerp } from '../../src/math/scalar';
import { type Vec3, vec3 } from '../../src/math/vector';
import { createGrid, fillGrid, findNeighbours, type Grid, MOST_NEIGHBOURS } from '../../src/space/grid';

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

/** What one flocker makes of its neighbours. */
export interface Reaction {
  steering: Vec3;
  /** The greatest panic among them. */
  alarm: number;
}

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

/** The three rules: away from neighbours that are too close, toward those too far, and along with the rest. */
export function heedNeighbours(
  out: Reaction,
  crowd: Crowd,
  slot: number,
  motor: FlockMotor,
  tick: number,
): void {
  const { grid, velocities, panics } = crowd;
  const { positions, neighbours } = grid;
  const { spacing, range } = motor;
  const count = findNeighbours(grid, slot, range, tick);
  const tooFar = lerp(spacing, range, TOO_FAR);
  const pull = (COHESION * (1 - (CONTENTMENT * count) / MOST_NEIGHBOURS)) / (range * Math.max(count, 1));
  const own = slot * 3;
  const ownX = positions[own];
  const ownY = positions[own + 1];
  const ownZ = positions[own + 2];

  let x = 0;
  let y = 0;
  let z = 0;
  let alongX = 0;
  let alongY = 0;
  let alongZ = 0;
  let companions = 0;
  let alarm = 0;
  for (let index = 0; index < count; index++) {
    const other = neighbours[index];
    const at = Math.imul(other, 3);
    const dx = positions[at] - ownX;
    const dy = positions[(at + 1) | 0] - ownY;
    const dz = positions[(at + 2) | 0] - ownZ;
    const squared = dx * dx + dy * dy + dz * dz;
    if (panics[other] > alarm) alarm = panics[other];

    // The two common rules are weighted by 0 or 1, which is quicker than choosing between them.
    const isFar = +(squared > tooFar * tooFar);
    let isCompanion = 1 - isFar;
    let toward = isFar * pull;
    if (squared < spacing * spacing) {
      isCompanion = 0;
      if (squared > 0) toward = SEPARATION * (1 / spacing - 1 / Math.sqrt(squared));
      else x += SEPARATION * Math.sign(slot - other);
    }
    x += dx * toward;
    y += dy * toward;
    z += dz * toward;
    alongX += velocities[at] * isCompanion;
    alongY += velocities[(at + 1) | 0] * isCompanion;
    alongZ += velocities[(at + 2) | 0] * isCompanion;
    companions += isCompanion;
  }
  if (companions > 0) {
    x += ALIGNMENT * (alongX / companions - velocities[own]);
    y += ALIGNMENT * (alongY / companions - velocities[own + 1]);
    z += ALIGNMENT * (alongZ / companions - velocities[own + 2]);
  }
  vec3.set(out.steering, x, y, z);
  out.alarm = alarm;
}
