import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { readScan } from '../../../src/formats/nifti/read';
import { turnUpright } from '../../../src/formats/nifti/upright';
import { exportScan } from '../../../src/formats/scan/export';
import { findGroups } from '../../../src/formats/scan/groups';
import { smoothSurface } from '../../../src/formats/scan/smooth';
import { MOST_IN_SURFACE, trueSurface } from '../../../src/formats/scan/true-surface';
import { voxelNumber } from '../../../src/formats/scan/volume';
import { vec3 } from '../../../src/math/vector';
import { scanFiles } from '../nifti/tiny-scans';
import { BRIGHT, blurred, countFlaws, enclosedVolume, volumeOf } from './shapes';

// A ball of radius 8 voxels, and one of 3.
const balls = volumeOf([32, 22, 24], (at) =>
  blurred(Math.max(8 - vec3.distance(at, [10, 11, 12]), 3 - vec3.distance(at, [26, 6, 5]))),
);
const BALL_VOXELS = (4 / 3) * Math.PI * 8 ** 3;

function scanOf(hand) {
  // biome-ignore format: a matrix
  const sform = [[0, 0, hand * 4, 100], [2, 0, 0, -200], [0, 3, 0, 300]];
  return readScan(
    scanFiles({ dims: balls.dims, values: [...balls.values], type: 'float32', forms: [0, 1], sform }),
  );
}

async function meshIn(glb) {
  expect((await validateBytes(glb)).issues.messages).toEqual([]);
  const [primitive] = (await new WebIO().readBinary(glb)).getRoot().listMeshes()[0].listPrimitives();
  const places = primitive.getAttribute('POSITION');
  const bounds = [places.getMin([]), places.getMax([])];
  return { positions: places.getArray(), indices: primitive.getIndices().getArray(), bounds };
}

/** A quarter of a voxel allows for smoothing, but not for taking a voxel's corner as its centre. */
function expectBall(bounds, centreMm, radius) {
  for (const [axis, size] of [4, 2, 3].entries()) {
    const [low, high] = bounds.map((metres) => (1000 * metres[axis] - centreMm[axis]) / size);
    expect(Math.max(Math.abs(low + radius), Math.abs(high - radius))).toBeLessThan(0.25);
  }
}

test.each([
  ['right-handed', 1, (scan) => scan],
  ['left-handed', -1, (scan) => scan],
  ['left-handed and turned upright', -1, turnUpright],
])(
  'a scan that is %s is exported in metres, in place, closed and facing outward',
  async (_, hand, prepare) => {
    const mesh = await meshIn(await exportScan(prepare(await scanOf(hand)), BRIGHT));

    expectBall(mesh.bounds, [100 + hand * 4 * 12, -200 + 2 * 10, 300 + 3 * 11], 8);
    expect(countFlaws(mesh)).toBe(0);
    expect(-enclosedVolume(mesh) / (BALL_VOXELS * 24e-9)).toBeCloseTo(1, 1);
  },
);

test('a voxel picks the group to export', async () => {
  const { bounds } = await meshIn(await exportScan(await scanOf(1), BRIGHT, voxelNumber(balls, 26, 6, 5)));
  expectBall(bounds, [100 + 4 * 5, -200 + 2 * 26, 300 + 3 * 6], 3);
});

test('a group with too many faces is drawn coarser, at much the same size', () => {
  const groups = findGroups(balls, BRIGHT);
  const group = groups.sizes.indexOf(Math.max(...groups.sizes));
  const { rough, coarseness } = trueSurface(balls, BRIGHT, groups, group, { ...MOST_IN_SURFACE, faces: 500 });

  expect(coarseness).toBeGreaterThan(1);
  expect(rough.quads.length / 4).toBeLessThanOrEqual(500);
  expect(Math.abs(enclosedVolume(smoothSurface(rough)) / BALL_VOXELS - 1)).toBeLessThan(0.15);
});
