import { lerp } from '../../math/scalar';
import { findGroups, forEachRun, largestGroup } from './groups';
import { type Quantile, quantilesOf } from './quantiles';
import { faceSteps, type IntensityRange, perAxis, type Triple, type Volume } from './volume';

// In Hounsfield units, which mean the same on every CT.
const FAT = -50;
const SOFT_TISSUE = 40;
/** Above any organ, even with contrast in it. */
const BRIGHT = 150;
/** An even fill is marrow below the first of these, and contrast above the second. */
const DOUBTFUL = [220, 400];
/** Between them, it is contrast if it makes up this share of its group. Marrow comes with much more bone. */
const MOSTLY_BLOOD = 0.35;

/** A voxel is in a pool if those this many millimetres away differ by less than a share of the brightest. */
const POOL = { reach: 3, spread: 0.35 };
/** Marrow makes the dimmer pools, so the blood's level is taken from above the middle. */
const BLOOD_QUANTILE = 0.7;
/** Where the wall may lie, from soft tissue (0) to blood (1). Half way is true, and higher parts from bone. */
const WALL_SHARES = [0.5, 0.6, 0.7, 0.8];
/** The lowest wall is taken whose group is at least this share as rich in blood as the richest. */
const PURE_ENOUGH = 0.95;
/** Hard bone, chalk and metal are more than this many times as bright as the blood. */
const HARD_BONE = 2;

/** Only a CT has fat or air well below zero, and most of the rest close to water. */
export function looksLikeCt(quantile: Quantile): boolean {
  const percentiles = Array.from({ length: 99 }, (_, index) => quantile((index + 1) / 100));
  const body = percentiles.filter((value) => value > -500);
  const soft = body.filter((value) => Math.abs(value) <= BRIGHT && value !== 0);
  return percentiles[0] < FAT && quantile(1) > BRIGHT && soft.length > 0.4 * body.length;
}

/** The contrast in an angiogram. A plain CT shows no blood, so there it is the skeleton. */
export function guessInCt(sample: Volume, brightest: number): IntensityRange {
  const faces = faceSteps(sample);
  const steps = perAxis((axis) => faces[axis] * Math.max(1, Math.round(POOL.reach / sample.spacing[axis])));
  const pools = findPools(sample.values, steps);
  const blood = quantilesOf(pools.map((voxel) => sample.values[voxel]))(BLOOD_QUANTILE);
  const skeleton = { least: BRIGHT, most: brightest };
  if (blood < DOUBTFUL[0]) return skeleton;

  const isBlood = new Uint8Array(sample.values.length);
  // A pool's banks count too, or a higher wall would always seem purer.
  const banks = [0, ...steps].flatMap((step) => [step, -step, 2 * step, -2 * step]);
  for (const voxel of pools) {
    if (sample.values[voxel] > (1 - POOL.spread) * blood) for (const step of banks) isBlood[voxel + step] = 1;
  }
  const ranges = WALL_SHARES.map((share) => ({
    least: Math.max(BRIGHT, Math.round(lerp(SOFT_TISSUE, blood, share))),
    most: Math.min(brightest, Math.round(HARD_BONE * blood)),
  }));
  const purities = ranges.map((range) => shareOfLargest(sample, range, isBlood));
  const purest = Math.max(...purities);
  if (blood < DOUBTFUL[1] && purest < MOSTLY_BLOOD) return skeleton;
  return ranges[purities.findIndex((purity) => purity >= PURE_ENOUGH * purest)];
}

/** The voxels amid something bright and even. Blood is, while bone is a hard shell round a sponge. */
function findPools(values: ArrayLike<number>, steps: Triple): number[] {
  const pools: number[] = [];
  for (let voxel = steps[2]; voxel < values.length - steps[2]; voxel++) {
    let low = values[voxel];
    let high = low;
    for (let axis = 0; axis < 3 && low >= BRIGHT; axis++) {
      low = Math.min(low, values[voxel - steps[axis]], values[voxel + steps[axis]]);
      high = Math.max(high, values[voxel - steps[axis]], values[voxel + steps[axis]]);
    }
    if (low >= BRIGHT && high - low < POOL.spread * high) pools.push(voxel);
  }
  return pools;
}

/** The share of a range's largest group that is marked. */
function shareOfLargest(sample: Volume, range: IntensityRange, marks: Uint8Array): number {
  const groups = findGroups(sample, range);
  const group = largestGroup(groups);
  let marked = 0;
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    for (let x = groups.starts[run]; x < groups.ends[run]; x++) marked += marks[row * sample.dims[0] + x];
  });
  return marked / groups.sizes[group];
}
