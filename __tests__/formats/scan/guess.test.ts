import { findGroups, forEachRun, largestGroup } from '../../../src/formats/scan/groups';
import { guessRange } from '../../../src/formats/scan/guess';
import { ct, mask, mrAngiogram } from './phantoms';
import { volumeOf } from './shapes';

/** The share of some truth that the guess's largest group holds, and the share of that group that is true. */
function judge(scan, truth = scan.vessels) {
  const groups = findGroups(scan, guessRange(scan));
  const group = largestGroup(groups);
  let found = 0;
  let right = 0;
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    for (let x = groups.starts[run]; x < groups.ends[run]; x++) {
      if (truth[row * scan.dims[0] + x] === 1) found++;
      if (truth[row * scan.dims[0] + x] > 0) right++;
    }
  });
  return { found: found / truth.filter((share) => share === 1).length, right: right / groups.sizes[group] };
}

test.each([
  ['ones', () => 1],
  ['255s', () => 255],
  ['many labels', ([, y]) => 1 + 13 * Math.floor(5 * (y + 1))],
])('a mask of %s is kept whole', (_, labelAt) => {
  expect(judge(mask(labelAt))).toEqual({ found: 1, right: 1 });
});

test.each([320, 450, 700])('a CT angiogram with blood at %d HU gives its vessels, not the spine', (blood) => {
  const { found, right } = judge(ct({ blood }));
  expect(found).toBeGreaterThan(0.9);
  expect(right).toBeGreaterThan(0.9);
});

test('a plain CT gives its skeleton, not the whole body', () => {
  const scan = ct({ blood: 40 });
  const { found, right } = judge(scan, scan.bone);
  expect(found).toBeGreaterThan(0.7);
  expect(right).toBeGreaterThan(0.9);
});

test.each([
  ['in tiny units', { unit: 0.001 }],
  ['in huge units', { unit: 9000, seed: 2 }],
  ['that is twice as bright on one side', { bias: 0.4, seed: 3 }],
  ['that is faint and noisy', { blood: 2.6, bias: 0.2, sigma: 0.16, seed: 4 }],
  ['with its tissue subtracted', { tissue: 0, sigma: 0.25, seed: 5 }],
  ['with thick slices', { dims: [80, 32, 80], seed: 6 }],
  ['with wide vessels', { radius: 10, seed: 7 }],
])('an MR angiogram %s gives its vessels', (_, options) => {
  const { found, right } = judge(mrAngiogram(options));
  expect(found).toBeGreaterThan(0.85);
  expect(right).toBeGreaterThan(0.9);
});

test('voxels with no value, and a few wild ones, do not spoil the guess', () => {
  const scan = mrAngiogram();
  scan.values.fill(Number.NaN, 0, 9000);
  scan.values.set([Infinity, 1e9, -1e9], 20_000);
  const { found, right } = judge(scan);
  expect(found).toBeGreaterThan(0.85);
  expect(right).toBeGreaterThan(0.9);
});

test.each([0, 7, Number.NaN])('a scan that is all %d still gets a finite range', (value) => {
  const { least, most } = guessRange(volumeOf([5, 5, 5], () => value));
  expect(most - least).toBe(0);
});
