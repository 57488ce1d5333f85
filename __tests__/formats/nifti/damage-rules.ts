import fc from 'fast-check';
import { inspectScan } from '../../../src/cli/inspect-scan';
import { readScan } from '../../../src/formats/nifti/read';
import { turnUpright } from '../../../src/formats/nifti/upright';
import { exportSurface } from '../../../src/formats/scan/export';
import { voxelCount } from '../../../src/formats/scan/volume';
import { countFlaws } from '../scan/shapes';
import { gzipped, scanFiles, TYPES } from './tiny-scans';

const side = fc.integer({ min: 1, max: 6 });
const scans = fc
  .record({
    dims: fc.tuple(side, side, side),
    type: fc.constantFrom(...Object.keys(TYPES)),
    version: fc.constantFrom(1, 2),
    little: fc.boolean(),
    paired: fc.boolean(),
    forms: fc.tuple(fc.nat(1), fc.nat(1)),
    extension: fc.constantFrom(0, 32),
  })
  .map((form) => scanFiles({ ...form, sform: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0], scaling: [2, 1] }));

// Sizes, types and offsets lie early in a header, and extreme bytes make extreme numbers.
const edits = fc.array(
  fc.tuple(fc.oneof(fc.nat(200), fc.nat(2500)), fc.oneof(fc.constantFrom(0, 0x7f, 0x80, 0xff), fc.nat(255))),
  { minLength: 1, maxLength: 40, size: 'max' },
);
const share = fc.nat(999).map((thousandths) => thousandths / 1000);

function edited(bytes, changes) {
  const copy = Uint8Array.from(bytes);
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

const changed = (files, change) => files.map(({ name, bytes }) => ({ name, bytes: change(bytes) }));
/** Without these, a gzipped `.img` is just other bare voxels. */
const GZIP_SIGNATURE_BYTES = 3;
const MOST_CPU_MICROSECONDS = 2e6;

/** Gives the result, or nothing after an error that is one line of our own, and no fault's. */
async function cleanly(work) {
  const began = process.cpuUsage();
  const result = await work().catch((error) => {
    expect([error.name, error.cause?.name ?? 'Error']).toEqual(['Error', 'Error']);
    expect(error.message).toMatch(/^(No voxel of )?"scan\.(nii|hdr|img)(\.gz)?" .+[.a-zA-Z]$/);
  });
  expect(process.cpuUsage(began).user).toBeLessThan(MOST_CPU_MICROSECONDS);
  return result;
}

export function damageRules(options) {
  const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), options);

  test('a cut file is refused, unless every voxel is still there', () =>
    holds(scans, fc.boolean(), fc.nat(), share, async (files, packed, which, kept) => {
      const cut = files.map((file) => (packed ? gzipped(file) : { ...file }));
      const file = cut[which % cut.length];
      file.bytes = file.bytes.subarray(
        0,
        Math.max(packed ? GZIP_SIGNATURE_BYTES : 0, kept * file.bytes.length),
      );
      const scan = await cleanly(() => readScan(cut));
      if (scan) expect(scan).toEqual(await readScan(files));
    }));

  test('a corrupt file is refused, or is a volume no larger than it can account for', () =>
    holds(scans, edits, fc.boolean(), async (files, changes, packed) => {
      const corrupt = changed(files, (bytes) => edited(bytes, changes));
      const scan = await cleanly(() => readScan(packed ? corrupt.map(gzipped) : corrupt));
      if (!scan) return;
      expect(scan.values.length).toBeLessThanOrEqual(files.at(-1).bytes.length);
      expect(voxelCount(turnUpright(scan))).toBe(scan.values.length);
      expect([...scan.spacing, ...scan.affine.flat()].every(Number.isFinite)).toBe(true);
    }));

  test('a gzip with a corrupt byte never gives other voxels', () =>
    holds(scans, fc.nat(), fc.nat(255), async (files, at, byte) => {
      const { name, bytes } = gzipped(files.at(-1));
      const place = GZIP_SIGNATURE_BYTES + (at % (bytes.length - GZIP_SIGNATURE_BYTES));
      const corrupt = files.with(-1, { name, bytes: edited(bytes, [[place, byte]]) });
      const scan = await cleanly(() => readScan(corrupt));
      if (scan) expect(scan.values).toEqual((await readScan(files)).values);
    }));

  test('whatever a corrupt file is read as has closed levels, and exports', () =>
    holds(scans, edits, async (files, changes) => {
      const found = await cleanly(() =>
        inspectScan(changed(files, (bytes) => edited(bytes, changes.slice(0, 8)))),
      );
      if (!found) return;
      expect(found.levels.map(countFlaws)).toEqual(Array(10).fill(0));
      expect(found.levels.every(({ positions }) => positions.every(Number.isFinite))).toBe(true);
      expect((await exportSurface(found.levels[0], found.affine)).length).toBeGreaterThan(0);
    }));
}
