import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { validateBytes } from 'gltf-validator';
import { inspect } from '../../src/cli/inspect';
import { inspectScan } from '../../src/cli/inspect-scan';
import { openFiles } from '../../src/cli/level';
import { readThreshold } from '../../src/sim/options';
import { scanFiles } from '../formats/nifti/tiny-scans';
import { countFlaws } from '../formats/scan/shapes';
import { describeWithSamples } from '../sample-data';
import { checkSamples } from './sample-scans';

const folder = mkdtempSync(join(tmpdir(), 'oddflight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

// In the first slice, three voxels share faces, and a fourth touches them only along an edge.
// biome-ignore format: a row of voxels to a line
const SPECKS = { dims: [3, 3, 1], pixdim: [1, 2, 3, 4], values: [
  5, 9, 0,
  0, 9, 4,
  9, 0, 0,
] };
const specks = saved('specks.nii', scanFiles(SPECKS)[0].bytes);
const FIVE = { range: readThreshold('5') };

test('a scan is described, counting voxels that just reach the threshold', async () => {
  const report = JSON.parse(await inspect(specks, { ...FIVE, json: true }));

  expect(report).toMatchObject({ dims: [3, 3, 1], threshold: 5, voxelsAbove: 4, voxelsKept: 3, groups: 2 });
  expect(report.groupVolumeMm3).toBe(3 * 24);
  // Three cubes in a chain show 14 faces.
  expect(report.triangles).toEqual([28, ...Array(9).fill(expect.any(Number))]);
  expect(Object.keys(report.ms)).toEqual(['read', 'segment', 'surface', 'smooth', 'simplify']);
  expect(await inspect(specks, FIVE)).toMatch(/3×3×1 voxels of 2×3×4 mm.*largest of 2 groups/s);
});

test('even one voxel is closed at all ten levels', async () => {
  const { levels } = await inspectScan(scanFiles({ dims: [1], values: [7] }), FIVE.range);
  expect(levels.map(countFlaws)).toEqual(Array(10).fill(0));
  for (const { indices } of levels) expect(indices.length).toBeGreaterThan(0);
});

test('--out writes a valid model', async () => {
  const out = join(folder, 'world.GLB');
  await inspect(specks, { ...FIVE, out });
  expect((await validateBytes(new Uint8Array(readFileSync(out)))).issues.messages).toEqual([]);
});

test('either half of a pair finds the other, in any letter case, gzipped or not', async () => {
  const [header, data] = scanFiles({ ...SPECKS, paired: true });
  const halves = [saved('Brain.v2.HDR', header.bytes), saved('brain.V2.Img.GZ', gzipSync(data.bytes))];
  saved('Brain.img', 'another scan');
  for (const half of halves) {
    expect(await openFiles(half)).toHaveLength(2);
    expect(JSON.parse(await inspect(half, { ...FIVE, json: true })).voxelsKept).toBe(3);
  }
});

const filled = (name, value) =>
  saved(name, scanFiles({ type: 'float32', values: Array(24).fill(value) })[0].bytes);
const huge = saved('huge.nii', '');
truncateSync(huge, 2101e6);

test.each([
  ['between 0 and 9', specks, { range: readThreshold('10') }],
  ['must end in .glb', specks, { out: specks }],
  ['Cannot write', specks, { ...FIVE, out: join(folder, 'nowhere', 'a.glb') }],
  ['every voxel is 3', filled('blank.nii', 3), {}],
  ['every voxel is NaN', filled('nan.nii', Number.NaN), FIVE],
  ['"lone.img" is missing', saved('lone.hdr', scanFiles({ paired: true })[0].bytes), {}],
  ['is not a scan', saved('a.mine.json', '{}'), FIVE],
  ['is empty', saved('empty.nii', ''), {}],
  ['over the limit of 2100 MB', huge, {}],
  ['Cannot read', folder, {}],
])('a refusal says "%s"', (message, path, options) =>
  expect(inspect(path, options)).rejects.toThrow(message),
);

describeWithSamples('inspecting small samples', () =>
  checkSamples(({ path }) => /abdomen|5D|float64|standard|functional|resampled/.test(path)),
);
