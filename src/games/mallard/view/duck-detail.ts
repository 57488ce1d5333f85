import { clamp } from '../../../math/scalar';
import { FORWARD, type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import { DUCK_REACH } from '../duck-shape';

/**
 * From fine to coarse. `range` is how far off a level is used, in a view 90° wide. In a crowd the range
 * shrinks until only the nearest `wanted` ducks are within it, and meanwhile no more than `most` are drawn.
 */
export const LEVELS = [
  { range: 14, wanted: 60, most: 120 },
  { range: 42, wanted: 1100, most: 2200 },
  { range: 1e6, wanted: Infinity, most: 65_536 },
];

/** The level of a duck that is out of view. */
export const HIDDEN = -1;

/** What each step of strain leaves of the ranges. */
const STRAINED_SHARE = 0.7;
/** Crowding never leaves less of a range than this, so that it soon grows back. */
const LEAST_SHARE = 0.15;
/** How much a range may shrink, or grow back, in a frame. */
const [FASTEST_SHRINKING, FASTEST_GROWTH] = [0.8, 1.02];

/** Decides which ducks are drawn, and how finely. */
export interface DuckDetail {
  /** The slopes are those of the view's edges: half its width and height at a depth of 1. */
  begin(eye: Pick<Eye, 'position' | 'facing'>, slopeAcross: number, slopeUp: number, strain: number): void;
  /** The level for one more duck in this frame. */
  claimLevel(position: ReadonlyVec3): number;
}

export function createDuckDetail(): DuckDetail {
  const origin = vector();
  /** For each edge of the view, the unit normal that points into it. */
  const normals = new Float64Array(4 * 3);
  const normal = vector();
  const ranges = new Float64Array(LEVELS.length);
  /** What crowding leaves of each range. */
  const shares = new Float64Array(LEVELS.length).fill(1);
  const counts = new Uint32Array(LEVELS.length);
  const limits = Uint32Array.from(LEVELS, ({ most }) => most);

  return {
    begin({ position, facing }, slopeAcross, slopeUp, strain) {
      vec3.copy(origin, position);
      for (let edge = 0; edge < 4; edge++) {
        const axis = edge % 2;
        vec3.scale(normal, FORWARD, axis === 0 ? slopeAcross : slopeUp);
        normal[axis] = edge < 2 ? 1 : -1;
        normals.set(vec3.transformQuat(normal, vec3.normalize(normal, normal), facing), 3 * edge);
      }
      const zoom = STRAINED_SHARE ** strain / Math.min(slopeAcross, slopeUp);
      for (let level = 0; level < LEVELS.length; level++) {
        const { range, wanted } = LEVELS[level];
        const change = clamp(Math.sqrt(Math.sqrt(wanted / counts[level])), FASTEST_SHRINKING, FASTEST_GROWTH);
        shares[level] = clamp(shares[level] * change, LEAST_SHARE, 1);
        ranges[level] = range * zoom * shares[level];
      }
      counts.fill(0);
    },
    claimLevel(position) {
      const x = position[0] - origin[0];
      const y = position[1] - origin[1];
      const z = position[2] - origin[2];
      for (let at = 0; at < normals.length; at += 3) {
        if (x * normals[at] + y * normals[at + 1] + z * normals[at + 2] < -DUCK_REACH) return HIDDEN;
      }
      const squared = x * x + y * y + z * z;
      for (let level = 0; level < ranges.length; level++) {
        if (squared < ranges[level] * ranges[level] && counts[level]++ < limits[level]) return level;
      }
      return HIDDEN;
    },
  };
}
