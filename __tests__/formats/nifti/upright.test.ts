import { signedVoxelVolume, worldOf } from '../../../src/formats/nifti/affine';
import { readScan } from '../../../src/formats/nifti/read';
import { turnUpright } from '../../../src/formats/nifti/upright';
import { voxelCoordinates } from '../../../src/formats/scan/volume';
import { scanFiles } from './tiny-scans';

// Right, anterior and superior. Every voxel has a value of its own, so the body is as chiral as can be.
const DIMS = [3, 4, 5];
const SIZES = [1, 2, 3];
const valueAt = ([right, anterior, superior]) => 100 * right + 10 * anterior + superior;

const AXES = [0, 1, 2];
const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));
const FLIPS = Array.from({ length: 8 }, (_, bits) => AXES.map((axis) => (bits >> axis) & 1));
const STORAGES = ORDERS.flatMap((order) => FLIPS.map((flips) => ({ order, flips })));

/** The body, with axis `n` of the file along `order[n]`, backward where `flips[n]` is set. */
function stored({ order, flips }, tilt = (rows) => rows) {
  const dims = order.map((axis) => DIMS[axis]);
  const values = Array.from({ length: 60 }, (_, voxel) => {
    const at = voxelCoordinates([], { dims }, voxel).map((index, n) =>
      flips[n] ? dims[n] - 1 - index : index,
    );
    return valueAt(AXES.map((axis) => at[order.indexOf(axis)]));
  });
  const rows = AXES.map((axis) => [
    ...AXES.map((n) => (order[n] === axis ? (flips[n] ? -1 : 1) * SIZES[axis] : 0)),
    flips[order.indexOf(axis)] * (DIMS[axis] - 1) * SIZES[axis],
  ]);
  return readScan(scanFiles({ dims, values, forms: [0, 1], sform: tilt(rows) }));
}

// The game's +X is the patient's left, +Y superior and +Z anterior.
const UPRIGHT = Array.from({ length: 60 }, (_, voxel) => {
  const [x, y, z] = voxelCoordinates([], { dims: [3, 5, 4] }, voxel);
  return valueAt([2 - x, z, y]);
});

test('a body stands the same way, unmirrored, under all 48 flips and orders of its axes', async () => {
  for (const storage of STORAGES) {
    const scan = turnUpright(await stored(storage));

    expect(scan).toMatchObject({ dims: [3, 5, 4], spacing: [1, 3, 2] });
    expect([...scan.values]).toEqual(UPRIGHT);
    const fromAffine = UPRIGHT.map((_, voxel) =>
      valueAt(worldOf(scan.affine, ...voxelCoordinates([], scan, voxel)).map((mm, axis) => mm / SIZES[axis])),
    );
    expect(fromAffine).toEqual(UPRIGHT);
  }
});

const turnedBy = (cos, sin) => (rows) => [
  rows[0].map((entry, column) => cos * entry - sin * rows[1][column]),
  rows[0].map((entry, column) => sin * entry + cos * rows[1][column]),
  rows[2],
];

test('an oblique scan takes the nearest axes', async () => {
  for (const storage of STORAGES)
    expect([...turnUpright(await stored(storage, turnedBy(0.8, 0.6))).values]).toEqual(UPRIGHT);
});

test('a scan half way between two axes is still not mirrored', async () => {
  for (const storage of STORAGES) {
    const scan = turnUpright(await stored(storage, turnedBy(Math.SQRT1_2, Math.SQRT1_2)));
    expect(signedVoxelVolume(scan.affine)).toBeCloseTo(6);
  }
});

test('turning takes no second volume, leaves the file alone, and does nothing the second time', async () => {
  const files = scanFiles();
  const scan = await readScan(files);
  const { values } = scan;

  const once = [...turnUpright(scan).values];

  expect(scan.values).toBe(values);
  expect(files).toEqual(scanFiles());
  expect([...turnUpright(scan).values]).toEqual(once);
});
