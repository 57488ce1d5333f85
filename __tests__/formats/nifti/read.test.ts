import { gzipSync } from 'node:zlib';
import { readScan } from '../../../src/formats/nifti/read';
import { gzipped, scanFiles, TYPES } from './tiny-scans';

const read = (options) => readScan(scanFiles(options));
const valuesOf = async (files) => [...(await readScan(files)).values];
const COUNTING = [...Array(24).keys()];
// biome-ignore format: a matrix
const SFORM = [[0, 0, 4, 10], [-2, 0, 0, 20], [0, 3, 0, 30]];
const diagonal = (x, y, z, shift = [0, 0, 0]) =>
  [x, y, z].map((size, row) =>
    [0, 0, 0, shift[row]].with(row, size).map((entry) => expect.closeTo(entry, 5)),
  );

describe.each([1, 2].flatMap((version) => [true, false].map((little) => ({ version, little }))))(
  'NIfTI-$version, little-endian: $little',
  (form) => {
    test.each(Object.keys(TYPES))('gives %s values', async (type) => {
      const bits = Math.min(8 * TYPES[type][2], 52);
      const whole = type.startsWith('u') ? [0, 2 ** bits - 1] : [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1];
      const values = [1, ...(type.startsWith('f') ? [-0.375, Number.NaN] : whole)];
      expect(await valuesOf(scanFiles({ ...form, type, dims: [3, 1, 1], values }))).toEqual(values);
    });

    test('passes over extensions, even damaged ones', async () => {
      expect(await valuesOf(scanFiles({ ...form, extension: 40_003 }))).toEqual(COUNTING);
      expect(await valuesOf(scanFiles({ ...form, extension: 40_003 }).map(gzipped))).toEqual(COUNTING);
    });

    test('reads a pair in either order, with either half gzipped', async () => {
      const [header, data] = scanFiles({ ...form, paired: true });
      for (const files of [
        [header, data],
        [data, gzipped(header)],
        [gzipped(data), header],
      ])
        expect(await valuesOf(files)).toEqual(COUNTING);
    });

    test('takes the sform, else the qform, else the voxel sizes', async () => {
      // Half a turn about z, and left-handed.
      const fields = { ...form, sform: SFORM, quaternion: [0, 0, 1, 7, 8, 9], pixdim: [-1, 2, 3, 4] };
      const affineWith = async (changes) => (await read({ ...fields, ...changes })).affine;

      expect(await affineWith({ forms: [2, 1] })).toEqual(SFORM);
      expect(await affineWith({ forms: [1, 0] })).toEqual(diagonal(-2, -3, -4, [7, 8, 9]));
      expect(await affineWith({ forms: [1, 1], sform: [0] })).toEqual(diagonal(-2, -3, -4, [7, 8, 9]));
      expect(await affineWith({ forms: [0, 0] })).toEqual(diagonal(2, 3, 4));
    });
  },
);

test.each([
  ['metres', 1, 1000],
  ['millimetres and seconds', 2 + 8, 1],
  ['microns', 3, 0.001],
])('sizes in %s become millimetres', async (_, units, factor) => {
  const { spacing, affine } = await read({ units: [units], forms: [0, 1], sform: SFORM });
  expect(spacing).toEqual([2, 3, 4].map((size) => expect.closeTo(size * factor, 9)));
  expect(affine[0][3]).toBeCloseTo(10 * factor, 9);
});

test.each([
  [
    [0.5, -3],
    [-3, 17],
  ],
  [
    [0, 5],
    [0, 40],
  ],
  [
    [Number.NaN, Number.NaN],
    [0, 40],
  ],
  [
    [1000, 0],
    [0, 40_000],
  ],
])('a slope and intercept of %p give %p', async (scaling, values) => {
  for (const type of Object.keys(TYPES))
    expect(await valuesOf(scanFiles({ type, dims: [2], values: [0, 40], scaling }))).toEqual(values);
});

test('a CT stored with an offset stays at 16 bits', async () => {
  const { values } = await read({ type: 'uint16', dims: [2], values: [0, 4095], scaling: [1, -1024] });
  expect(values).toEqual(Int16Array.of(-1024, 3071));
});

test('a series gives its first volume, and the rest need not be there', async () => {
  const scan = await readScan(scanFiles({ dims: [2, 3, 4, 500], values: COUNTING }).map(gzipped));
  expect(scan).toMatchObject({ dims: [2, 3, 4], header: { allDims: [2, 3, 4, 500] } });
  expect([...scan.values]).toEqual(COUNTING);
});

test('sizes past the stated count of dimensions mean nothing', async () => {
  expect((await read({ dim: [2, 4, 6, 99, -1] })).dims).toEqual([4, 6, 1]);
});

test('an offset of 0 in a single file means just past the header', async () => {
  expect(await valuesOf(scanFiles({ offset: [0] }))).toEqual(COUNTING);
});

test('Analyze runs from right to left, whatever lies where NIfTI keeps its matrices', async () => {
  const scan = await read({ paired: true, magic: '', pixdim: [0, 2, 3, 4], forms: [1, 1], sform: SFORM });
  expect(scan).toMatchObject({ header: { format: 'Analyze 7.5' }, affine: diagonal(-2, 3, 4) });
});

test('a gzip in several members, or padded with zeros, reads the same', async () => {
  const [{ name, bytes }] = scanFiles();
  const members = [bytes.subarray(0, 100), bytes.subarray(100, 360), bytes.subarray(360)].map((part) =>
    gzipSync(part),
  );
  expect(await valuesOf([{ name, bytes: Buffer.concat(members) }])).toEqual(COUNTING);
  expect(await valuesOf([{ name, bytes: Buffer.concat([gzipSync(bytes), Buffer.alloc(64)]) }])).toEqual(
    COUNTING,
  );
});

test('bare voxels that begin like gzip are still bare voxels', async () => {
  const values = [0x1f, 0x8b, 8, 0, 5, 6];
  expect(await valuesOf(scanFiles({ paired: true, type: 'uint8', dims: [6], values }))).toEqual(values);
});

test('files that come along with a scan are passed over', async () => {
  const sidecar = { name: 'scan.json', bytes: Buffer.from('{}') };
  expect(await valuesOf([sidecar, ...scanFiles()])).toEqual(COUNTING);
  expect(await valuesOf([sidecar, ...scanFiles({ paired: true })])).toEqual(COUNTING);
});

describe('refusing', () => {
  const [header, data] = scanFiles({ paired: true });
  const cut = ([file], length) => [{ ...file, bytes: file.bytes.subarray(0, length) }];

  test.each(
    [
      [scanFiles({ code: [128] }), '"scan.nii" is a colour volume'],
      [scanFiles({ code: [2304] }), 'colour volume'],
      [scanFiles({ code: [32] }), 'complex numbers'],
      [scanFiles({ code: [77] }), 'no data type 77'],
      [scanFiles({ dim: [9] }), 'lists 9 dimensions'],
      [scanFiles({ dim: [3, 2, -3, 4] }), 'its size is 2×-3×4'],
      [scanFiles({ offset: [1e12] }), 'its voxels begin at byte'],
      [scanFiles({ pixdim: [1, Infinity, 1, 1] }), 'its voxels measure Infinity×1×1'],
      [scanFiles({ version: 2, magic: '' }), 'signature is missing'],
      [scanFiles({ dim: [3, 1000, 1000, 1000] }), 'over the limit of 500 million'],
      [scanFiles({ type: 'float64', dim: [3, 700, 700, 700] }), 'over the limit of 2100 MB'],
      [scanFiles({ version: 2, dim: [1, 40_000] }), 'along a side'],
      [scanFiles({ dim: [3, 512, 512, 1000] }).map(gzipped), 'is cut off: 512×512×1000 voxels'],
      [cut(scanFiles(), 200), 'header ends after 200 of 348 bytes'],
      [cut(scanFiles(), -1), 'is cut off: 2×3×4 voxels of int16 need 48 bytes'],
      [cut(scanFiles().map(gzipped), -20), 'cut off or damaged'],
      [[header, ...cut([data], 0)], '"scan.img" is cut off'],
      [[header], '"scan.img" is missing'],
      [[header, { name: 'scan.mat', bytes: new Uint8Array(500) }], '"scan.img" is missing'],
      [[data], '"scan.hdr" is missing'],
      [[header, ...scanFiles()], 'two scans'],
      [[{ name: 'a.rdl', bytes: Buffer.from('LVLP') }], 'a level, not a scan'],
      [[], 'no file'],
    ].map((row) => row.toReversed()),
  )('says "%s"', (message, files) => expect(readScan(files)).rejects.toThrow(message));

  test('a gzip with one voxel changed fails its checksum', async () => {
    const bytes = gzipSync(scanFiles()[0].bytes, { level: 0 });
    bytes[bytes.length - 12] ^= 1;
    await expect(readScan([{ name: 'scan.nii.gz', bytes }])).rejects.toThrow('checksum');
  });

  test('a gzip that goes on for gigabytes is read only as far as its header says', async () => {
    const zeros = gzipSync(new Uint8Array(20e6));
    const bytes = Buffer.concat([gzipSync(scanFiles()[0].bytes), ...Array(1000).fill(zeros)]);
    const began = process.cpuUsage();
    expect(await valuesOf([{ name: 'bomb.nii.gz', bytes }])).toEqual(COUNTING);
    expect(process.cpuUsage(began).user).toBeLessThan(3e6);
  });
});
