import { expose, transfer } from 'comlink';
import { openDescent } from '../../formats/descent/open';
import { describeMine, levelsFrom, readJson } from '../../formats/mine/read';
import { readScan } from '../../formats/nifti/read';
import { turnUpright } from '../../formats/nifti/upright';
import { describeTerrain, readTerrain } from '../../formats/terrain/read';
import type { ReportProgress } from '../../sim/game';
import { readFile } from '../brought-level';
import type { Plane } from '../scan-preview/planes';
import { type Choice, createStudy, type Overview, type Study } from '../scan-preview/study';
import type { LevelReport } from './level-problems';
import { type Sorted, sortFiles } from './sort-files';

export interface FoundScan extends Overview {
  kind: 'scan';
  files: File[];
}

export type Found =
  | FoundScan
  | Extract<Sorted, { kind: 'half' }>
  | { kind: 'level'; game: 'mine' | 'mallard'; file: File; levels: LevelReport[] };

/** The scan that `examine` found, which stays here for as long as its preview is open. */
let study: Study;

async function uprightScan(files: File[], report: ReportProgress) {
  report(0.05, 'Reading the file');
  const read = await Promise.all(files.map((file) => readFile(file)));
  report(0.2, 'Unpacking the voxels');
  const scan = await readScan(read);
  report(0.6, 'Turning it upright');
  return turnUpright(scan);
}

async function checkLevels(
  kind: 'descent' | 'mine' | 'terrain' | 'model',
  file: File,
  report: ReportProgress,
): Promise<LevelReport[]> {
  const { name, bytes } = await readFile(file);
  if (kind === 'mine') return levelsFrom(readJson(bytes, name), name).map(({ mine }) => describeMine(mine));
  if (kind === 'terrain') return [describeTerrain(readTerrain(bytes, name))];
  if (kind === 'model') {
    const { openModel } = await import('../../formats/model/open');
    openModel(bytes, name);
    return [{ name, problems: [] }];
  }
  return openDescent(bytes, name).map((level, index, all) => {
    report(index / all.length, `Checking ${level.name}`);
    try {
      return level.describe();
    } catch (error) {
      // The levels before a damaged one can still be played.
      if (index === 0) throw error;
      return { name: level.name, problems: [`the campaign will stop here: ${(error as Error).message}`] };
    }
  });
}

const api = {
  async examine(files: File[], half: File | undefined, report: ReportProgress): Promise<Found> {
    const sorted = await sortFiles(files, half);
    if (sorted.kind === 'half') return sorted;
    if (sorted.kind === 'scan') {
      const scan = await uprightScan(sorted.files, report);
      report(0.75, 'Looking for vessels');
      study = createStudy(scan);
      return { ...sorted, ...study.overview };
    }
    const game = sorted.kind === 'terrain' || sorted.kind === 'model' ? 'mallard' : 'mine';
    return {
      kind: 'level',
      game,
      file: sorted.file,
      levels: await checkLevels(sorted.kind, sorted.file, report),
    };
  },
  choose: (...given: Parameters<Study['choose']>) => study.choose(...given),
  voxelNear: (...given: Parameters<Study['voxelNear']>) => study.voxelNear(...given),
  surface: (mostVoxels: number) => study.surface(mostVoxels),
  slice(plane: Plane, index: number) {
    const picture = study.slice(plane, index);
    return transfer(picture, [picture.pixels.buffer]);
  },
  /** It reads the files for itself, to run in a worker of its own that can be stopped. */
  async exportSurface(files: File[], { range, voxel }: Choice, report: ReportProgress) {
    const [{ exportScan }, scan] = await Promise.all([
      import('../../formats/scan/export'),
      uprightScan(files, report),
    ]);
    report(0.7, 'Building the surface');
    const glb = await exportScan(scan, range, voxel);
    return transfer(glb as Uint8Array<ArrayBuffer>, [glb.buffer]);
  },
};

export type FileWorker = typeof api;
expose(api);
