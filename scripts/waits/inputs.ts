// Large things to open. They are made afresh, and never stored.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type MineFile, SIDES } from '../../src/formats/mine/schema';
import { readScan } from '../../src/formats/nifti/read';
import { COVER, MOST_FLOCKS, MOST_TILES, MOST_TREES } from '../../src/formats/terrain/schema';
import { between, seededRandom } from '../../src/math/random';
import { lerp } from '../../src/math/scalar';
import { dig, digTunnel, faceAhead, paint } from '../../src/workshop/mine/edits/cubes';
import { CUBE_SIZE, cubeCentre, pointOf, sidesOf } from '../../src/workshop/mine/edits/geometry';
import { added } from '../../src/workshop/mine/edits/lists';
import { bareMine, WARM_LIGHT } from '../../src/workshop/mine/starters';
import { noisyTerrain } from '../../src/workshop/terrain/starters';
import type { Setting, Waits } from './table';

const SAMPLES = resolve(process.env.ODDFLIGHT_DATA ?? '../shared/data');
const COMB_SIZE = 30;
const LARGE_CT = [512, 512, 1000];
/** Hounsfield units either way. */
const GRAIN = 40;
/** Where a NIfTI-1 header has its sizes, and where the voxels begin. */
const NIFTI = { dims: 42, voxels: 352 };

export const samplePath = (path: string) => join(SAMPLES, path);

export function withSamples(group: Waits[string]): Waits[string] {
  return async (setting) =>
    existsSync(samplePath('facts.json'))
      ? group(setting)
      : setting.report('Skipped: set ODDFLIGHT_DATA to the samples’ folder', {});
}

export function saved({ folder }: Setting, name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** 900 cubes, in tunnels that lie side by side, so that each has four walls and every click meets one. */
export function comb(): MineFile {
  const [east, north] = [SIDES.indexOf('east'), SIDES.indexOf('north')];
  let mine = digTunnel(paint(bareMine('Comb'), sidesOf(0), 'rock'), east, CUBE_SIZE, COMB_SIZE - 1);
  for (let tooth = 0; tooth < COMB_SIZE; tooth++) {
    for (let step = 1, side = 6 * tooth + north; step < COMB_SIZE; step++, side = faceAhead(mine, side))
      mine = dig(mine, side, CUBE_SIZE, 0);
  }
  for (const cube of mine.cubes.keys()) {
    const at = pointOf(cubeCentre(mine, cube));
    if (cube % 4 === 1) mine = added(mine, 'lamps', { at, ...WARM_LIGHT });
    if (cube % 8 === 2) mine = added(mine, 'objects', { ...mine.objects[0], kind: 'drone', at });
  }
  return mine;
}

/** The most of everything that a terrain may have. */
export function crowdedTerrain() {
  const plain = noisyTerrain(1, MOST_TILES);
  return {
    ...plain,
    cover: COVER.reeds.repeat(plain.cover.length),
    trees: Array.from({ length: MOST_TREES }, (_, index) => plain.trees[index % plain.trees.length]),
    flocks: Array(MOST_FLOCKS).fill([0, 0, 10]),
  };
}

/** The sample chest, enlarged to the size of a whole-body CT, with grain. It is not gzipped. */
export async function largeScan(): Promise<Uint8Array> {
  const bytes = readFileSync(samplePath('scans/real/chest_cta.nii.gz'));
  const { dims, values } = await readScan([{ name: 'chest', bytes }]);
  const [width, height, depth] = LARGE_CT;
  const file = Buffer.alloc(NIFTI.voxels + 2 * width * height * depth);
  gunzipSync(bytes).copy(file, 0, 0, NIFTI.voxels);
  for (const [axis, size] of LARGE_CT.entries()) file.writeInt16LE(size, NIFTI.dims + 2 * axis);
  const voxels = new Int16Array(file.buffer, NIFTI.voxels);
  const random = seededRandom(1);
  const grain = Float32Array.from({ length: 64 * width }, () => between(random, -GRAIN, GRAIN));
  const [xs, ys, zs] = LARGE_CT.map((size, axis) =>
    Float64Array.from({ length: size }, (_, at) => (at * (dims[axis] - 1)) / size),
  );
  const [row, slice] = [dims[0], dims[0] * dims[1]];
  const line = new Float64Array(row);

  function writeRow(first: number, y: number, z: number): void {
    const across = (voxel: number) => lerp(values[voxel], values[voxel + row], y % 1);
    for (let x = 0, voxel = row * (y | 0) + slice * (z | 0); x < row; x++, voxel++)
      line[x] = lerp(across(voxel), across(voxel + slice), z % 1);
    const from = between(random, 0, grain.length - width) | 0;
    for (let x = 0; x < width; x++) {
      const left = xs[x] | 0;
      voxels[first + x] = lerp(line[left], line[left + 1], xs[x] - left) + grain[from + x];
    }
  }
  for (let at = 0; at < height * depth; at++) writeRow(at * width, ys[at % height], zs[(at / height) | 0]);
  return file;
}
