import { readScan } from '../../formats/nifti/read';
import { turnUpright } from '../../formats/nifti/upright';
import { type FittedWorld, fitWorld, type Needs } from '../../formats/scan/fit';
import { findGroups } from '../../formats/scan/groups';
import { guessRange } from '../../formats/scan/guess';
import { pickGroup } from '../../formats/scan/pick-group';
import type { Progress } from '../../formats/scan/pipeline';
import { OPEN } from '../../formats/scan/resample';
import type { Volume } from '../../formats/scan/volume';
import type { OpenedLevel } from '../../sim/game';
import { type Body, finishLevel } from './level';

/** The largest enemy fits the narrowest way, and the ship can always back out of the boss's fever. */
const NEEDS: Needs = { passage: 4, chamber: { least: 36, usual: 44, most: 76 }, length: 500 };

/** The share of the work done as each step begins. */
const BEGINS = { choosing: 0.1, fitting: 0.2, pipeline: 0.35 };

const LEAST_VOXELS_ACROSS = 4;

type Choice = Omit<OpenedLevel, 'files'>;

/** Builds a level from a player's own scan. */
export async function buildOpenedScan(
  { files, ...choice }: OpenedLevel,
  onProgress?: Progress,
): Promise<Body> {
  onProgress?.(0, 'Reading the scan');
  return bodyFromScan(turnUpright(await readScan(files)), choice, onProgress);
}

export async function bodyFromScan(scan: Volume, choice: Choice, onProgress?: Progress): Promise<Body> {
  const { cover, scale, hollowed } = fitChoice(scan, choice, onProgress);
  const level = await finishLevel(cover, OPEN, BEGINS.pipeline, onProgress);
  return { ...level, places: [], scan: { scale, hollowed } };
}

function isBlank({ values }: Volume): boolean {
  for (let voxel = 1; voxel < values.length; voxel++) if (values[voxel] !== values[0]) return false;
  return true;
}

function fitChoice(scan: Volume, { range, voxel }: Choice, onProgress?: Progress): FittedWorld {
  onProgress?.(BEGINS.choosing, 'Finding the vessels');
  if (Math.min(...scan.dims) < LEAST_VOXELS_ACROSS) {
    throw new Error(
      `At ${scan.dims.join('×')} voxels, this scan is too thin to fly in. Open a whole 3D scan.`,
    );
  }
  if (isBlank(scan)) throw new Error('Every voxel of this scan has the same value. Try another scan.');
  const groups = findGroups(scan, range ?? guessRange(scan));
  if (groups.sizes.length === 0) {
    throw new Error('No voxel lies within the range of intensities. Try a wider range, or another scan.');
  }
  onProgress?.(BEGINS.fitting, 'Shrinking you to fit');
  return fitWorld(scan, groups, pickGroup(scan, groups, voxel), NEEDS);
}
