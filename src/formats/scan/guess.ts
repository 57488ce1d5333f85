import { guessInCt, looksLikeCt } from './guess-ct';
import { guessVessels } from './guess-vessels';
import { quantilesOf } from './quantiles';
import { thinOut } from './thin-out';
import type { IntensityRange, Volume } from './volume';

const SAMPLE_VOXELS = 3_000_000;
/** In a mask, at least this share of the marked voxels equal the next. Noise leaves a scan far fewer. */
const MASK_SAMENESS = 0.6;
/** Rows of voxels that are looked along to tell a mask. */
const ROWS_TRIED = 20_000;

/** A first guess at the intensities to fly through, in a mask, a CT, or a scan whose units mean nothing. */
export function guessRange(scan: Volume): IntensityRange {
  const sample = thinOut(scan, SAMPLE_VOXELS, 'first');
  const quantile = quantilesOf(sample.values);
  if (looksLikeCt(quantile)) return guessInCt(sample, quantile(1));
  return guessInMask(scan, quantile(0)) ?? guessVessels(scan);
}

/** Keeps every label. The wall lies half way between the background and the faintest. */
function guessInMask({ dims: [width], values }: Volume, background: number): IntensityRange | undefined {
  const rows = values.length / width;
  let marked = 0;
  let same = 0;
  let faintest = Infinity;
  let most = background;
  for (let turn = 0; turn < Math.min(rows, ROWS_TRIED); turn++) {
    const first = width * Math.floor(turn * Math.max(1, rows / ROWS_TRIED));
    for (let voxel = first; voxel < first + width; voxel++) {
      const value = values[voxel];
      if (!(value > background && value < Infinity)) continue;
      marked++;
      if (value === values[voxel + 1]) same++;
      faintest = Math.min(faintest, value);
      most = Math.max(most, value);
    }
  }
  if (marked === 0 || (faintest < most && same < MASK_SAMENESS * marked)) return undefined;
  return { least: (background + faintest) / 2, most };
}
