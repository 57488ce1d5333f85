import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readScan } from '../src/formats/nifti/read';
import { findGroups, largestGroup } from '../src/formats/scan/groups';
import { isolateLumen } from '../src/formats/scan/lumen';
import { extractSurface } from '../src/formats/scan/surface';
import { type Volume, voxelCount, voxelNumber, wholePerAxis } from '../src/formats/scan/volume';
import { CHEST, withoutChest } from './chest';
import type { Contest, Contests, Skip } from './contest';

const PEER = fileURLToPath(new URL('../bench/scan-peer.py', import.meta.url));
const RANGE = { least: 300, most: Infinity };
/** Loops that start once a run take the compiler a few runs to settle on. */
const WARM_UP_RUNS = 5;
/** We fill the cavities and pinches that marching cubes keeps, which leaves somewhat fewer triangles. */
const MOST_TRIANGLES_APART = 0.2;

function groupAndSurface(scan: Volume) {
  const groups = findGroups(scan, RANGE);
  const group = largestGroup(groups);
  const { quads } = extractSurface(isolateLumen(scan, groups, group), scan, RANGE);
  return { voxels: groups.sizes[group], triangles: quads.length / 2 };
}

async function withChest(contest: (scan: Volume) => Contest | Skip): Promise<Contest | Skip> {
  if (withoutChest) return withoutChest;
  const scan = await readScan([{ name: CHEST, bytes: readFileSync(CHEST) }]);
  for (let run = 0; run < WARM_UP_RUNS; run++) groupAndSurface(scan);
  return contest(scan);
}

function againstScikit(scan: Volume): Contest | Skip {
  const python = ['python3', '/usr/bin/python3'].find(
    (command) => spawnSync(command, ['-c', 'import scipy, skimage']).status === 0,
  );
  if (!python) return { skipped: "it needs Python with SciPy and scikit-image (Debian's python3-skimage)." };
  const input = Int16Array.from(scan.values);
  let ours = { voxels: 0, triangles: 0 };
  let theirs = { ...ours, ms: 0 };
  return {
    peer: 'skimage',
    operations: voxelCount(scan),
    runOurs() {
      ours = groupAndSurface(scan);
    },
    async runPeer() {
      const words = [...scan.dims, RANGE.least].map(String);
      theirs = JSON.parse(execFileSync(python, [PEER, ...words], { input, encoding: 'utf8' }));
      return theirs.ms;
    },
    compare() {
      const answers = `${ours.voxels} voxels and ${ours.triangles} triangles, to its ${theirs.voxels} and ${theirs.triangles}`;
      if (
        ours.voxels !== theirs.voxels ||
        Math.abs(ours.triangles / theirs.triangles - 1) > MOST_TRIANGLES_APART
      )
        throw new Error(`scikit-image did other work: ${answers}.`);
      return answers;
    },
  };
}

/** Ten chests end to end, each the mirror of the last, so that their largest groups join into one. */
function tenfold(scan: Volume): Volume {
  const { dims } = scan;
  const chest = Int16Array.from(scan.values);
  const values = new Int16Array(10 * chest.length);
  const slice = dims[0] * dims[1];
  for (let z = 0; z < 10 * dims[2]; z++) {
    const along = z % (2 * dims[2]);
    const first = voxelNumber(scan, 0, 0, Math.min(along, 2 * dims[2] - 1 - along));
    values.set(chest.subarray(first, first + slice), z * slice);
  }
  return { ...scan, dims: wholePerAxis((axis) => dims[axis] * (axis === 2 ? 10 : 1)), values };
}

function againstTenSmaller(scan: Volume): Contest {
  const large = tenfold(scan);
  let [ours, smaller] = [0, 0];
  return {
    peer: 'ours, ×10',
    operations: voxelCount(large),
    runOurs() {
      ours = groupAndSurface(large).voxels;
    },
    runPeer() {
      for (let run = 0; run < 10; run++) smaller = groupAndSurface(scan).voxels;
    },
    compare() {
      if (ours < 10 * smaller)
        throw new Error(`Only ${ours} voxels were kept, against ${smaller} in a tenth.`);
      return `${(ours / smaller).toFixed(1)} times the voxels kept`;
    },
  };
}

export const scanContests: Contests = {
  'scan-surface': () => withChest(againstScikit),
  'scan-tenfold': () => withChest(againstTenSmaller),
};
