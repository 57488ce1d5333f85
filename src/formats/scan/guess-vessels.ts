import { lerp } from '../../math/scalar';
import { boundsOf } from './group-bounds';
import { findGroups, largestGroup } from './groups';
import { quantilesOf } from './quantiles';
import { thinOut } from './thin-out';
import type { IntensityRange, Volume } from './volume';

const SAMPLE_VOXELS = 500_000;
/** Thresholds are tried from the brightest voxels down, each this share as far above the dark as the last. */
const STEP = 0.92;
const STEPS = 36;
/** A few voxels may be far brighter than any vessel. */
const TOP_QUANTILE = 0.9997;
const DARK_QUANTILE = 0.02;
/** Vessels fill less than this share of the box round them. An organ or a whole body fills more. */
const SPARSE = 0.25;
/** Added to each growth, so that of two steady groups the longer wins. */
const USUAL_GROWTH = 0.15;

/**
 * Finds bright vessels in any units. As a threshold falls, the largest group spreads along them, then holds
 * steady, and then floods the tissue where that is brightest. The guess is where it is long and steady.
 */
export function guessVessels(scan: Volume): IntensityRange {
  const sample = thinOut(scan, SAMPLE_VOXELS, 'brightest');
  const quantile = quantilesOf(sample.values);
  const most = quantile(1);
  const dark = quantile(DARK_QUANTILE);
  if (dark === most) return { least: most, most };
  const top = quantile(TOP_QUANTILE) > dark ? quantile(TOP_QUANTILE) : most;

  const trials: Trial[] = [];
  for (let share = STEP; trials.length < STEPS; share *= STEP) {
    trials.push(tryRange(sample, { least: lerp(dark, top, share), most }));
  }
  const merits = trials.map(({ length, size }, at) => {
    const growth = (trials[at + 1]?.size ?? Infinity) / (trials[at - 1]?.size ?? size / 2) - 1;
    return length / (USUAL_GROWTH + growth);
  });
  const sparse = merits.map((merit, at) => (trials[at].fill < SPARSE ? merit : 0));
  const choice = Math.max(...sparse) > 0 ? sparse : merits;
  return trials[choice.indexOf(Math.max(...choice))].range;
}

/** The largest group in a range: its voxels, the longest side of the box round it, and its share of that box. */
interface Trial {
  range: IntensityRange;
  size: number;
  length: number;
  fill: number;
}

function tryRange(sample: Volume, range: IntensityRange): Trial {
  const groups = findGroups(sample, range);
  const group = largestGroup(groups);
  const { dims } = boundsOf(sample, groups, group);
  const size = groups.sizes[group];
  const length = Math.max(...dims.map((count, axis) => count * sample.spacing[axis]));
  return { range, size, length, fill: size / (dims[0] * dims[1] * dims[2]) };
}
