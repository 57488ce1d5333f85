import { clamp } from '../../../math/scalar';
import { type ReadonlyVec3, vec3 } from '../../../math/vector';
import { sphereIsWithin } from '../../../space/frustum';
import { DUCK_REACH } from '../duck-shape';
import type { Outlook } from './outlook';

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
  begin(strain: number): void;
  /** The level for one more duck in this frame. */
  claimLevel(position: ReadonlyVec3): number;
}

export function createDuckDetail(outlook: Pick<Outlook, 'position' | 'planes' | 'slope'>): DuckDetail {
  const { planes, position: eye } = outlook;
  const ranges = new Float64Array(LEVELS.length);
  /** What crowding leaves of each range. */
  const shares = new Float64Array(LEVELS.length).fill(1);
  const counts = new Uint32Array(LEVELS.length);
  const limits = Uint32Array.from(LEVELS, ({ most }) => most);

  return {
    begin(strain) {
      const zoom = STRAINED_SHARE ** strain / outlook.slope;
      for (let level = 0; level < LEVELS.length; level++) {
        const { range, wanted } = LEVELS[level];
        const change = clamp(Math.sqrt(Math.sqrt(wanted / counts[level])), FASTEST_SHRINKING, FASTEST_GROWTH);
        shares[level] = clamp(shares[level] * change, LEAST_SHARE, 1);
        ranges[level] = range * zoom * shares[level];
      }
      counts.fill(0);
    },
    claimLevel(position) {
      if (!sphereIsWithin(position, DUCK_REACH, planes)) return HIDDEN;
      const squared = vec3.squaredDistance(position, eye);
      for (let level = 0; level < ranges.length; level++) {
        if (squared < ranges[level] * ranges[level] && counts[level]++ < limits[level]) return level;
      }
      return HIDDEN;
    },
  };
}
