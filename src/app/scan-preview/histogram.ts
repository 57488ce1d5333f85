import { looksLikeCt } from '../../formats/scan/guess-ct';
import { quantilesOf } from '../../formats/scan/quantiles';
import type { IntensityRange } from '../../formats/scan/volume';

export interface Histogram {
  /** From the middle of the first bin to the middle of the last. The brightest few voxels lie beyond. */
  span: IntensityRange;
  counts: Uint32Array;
  /** The darkest and brightest values of all. */
  extremes: IntensityRange;
  /** The intensities to show as black and white. */
  greys: IntensityRange;
  /** Whether the values are Hounsfield units. */
  isCt: boolean;
}

const MOST_BINS = 200;
/** For a mask, whose few labels would be too thin to see among more. */
const FEWEST_BINS = 40;
/** A speck of metal would squeeze everything else into the first few bins. */
const TOP_QUANTILE = 0.9999;
/** Hounsfield units: the window in which angiograms are read. */
const CT_GREYS = { least: -250, most: 750 };

/** Counts a scan's values, over a span that takes in the wall of the first guess. */
export function histogramOf(values: ArrayLike<number>, guess: IntensityRange): Histogram {
  const quantile = quantilesOf(values);
  const extremes = { least: Math.min(quantile(0), guess.least), most: Math.max(quantile(1), guess.most) };
  const upTo = (share: number) => {
    const most = quantile(share) > guess.least ? quantile(share) : extremes.most;
    return { least: extremes.least, most: most > extremes.least ? most : most + Math.max(1, Math.abs(most)) };
  };
  const span = upTo(TOP_QUANTILE);
  const width = span.most - span.least;
  // Bins that held one whole number and two by turns would draw a comb.
  const isWhole = [0.3, 0.6, 0.9, 0.99, 1].map(quantile).every(Number.isInteger);
  const gap = isWhole ? Math.min(Math.ceil(width / MOST_BINS), width / FEWEST_BINS) : width / MOST_BINS;
  const counts = new Uint32Array(Math.round(width / gap) + 1);
  for (let at = 0; at < values.length; at++) {
    const bin = Math.round((values[at] - span.least) / gap);
    if (bin >= 0 && bin < counts.length) counts[bin]++;
  }
  const isCt = looksLikeCt(quantile);
  return { span, counts, extremes, greys: isCt ? CT_GREYS : upTo(0.998), isCt };
}
