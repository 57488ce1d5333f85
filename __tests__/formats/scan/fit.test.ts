import { fitWorld } from '../../../src/formats/scan/fit';
import { findGroups } from '../../../src/formats/scan/groups';
import { pickGroup } from '../../../src/formats/scan/pick-group';
import { OPEN } from '../../../src/formats/scan/resample';
import { voxelCentre, voxelNumber } from '../../../src/formats/scan/volume';
import { vec3, vector } from '../../../src/math/vector';
import { BRIGHT, blurred, volumeOf } from './shapes';

const NEEDS = { passage: 4, chamber: { least: 16, usual: 20, most: 20 }, length: 0 };
const ball = (at, centre, radius) => radius - vec3.distance(at, centre);

function fit(scan, voxel = undefined, needs = NEEDS) {
  const groups = findGroups(scan, BRIGHT);
  const { cover, ...rest } = fitWorld(scan, groups, pickGroup(scan, groups, voxel), needs);
  const open = [...cover.values.keys()]
    .filter((at) => cover.values[at] >= OPEN.least)
    .map((at) => voxelCentre(vector(), cover, at));
  const spans = [0, 1, 2].map((axis) => {
    const sorted = Float64Array.from(open, (point) => point[axis]).sort();
    return sorted.at(-1) - sorted[0] + cover.spacing[axis];
  });
  return { ...rest, spans };
}

test.each([
  [[30, 30, 30], 0.01],
  [[30, 30, 30], 50],
  [[48, 16, 48], 1],
])('a ball in %j voxels, of any size (%d), comes out round and as wide as the chamber', (dims, unit) => {
  const scan = volumeOf(
    dims,
    (at) => blurred(ball(at, [15, 15, 15], 12)),
    dims.map((count) => 30 / count),
  );
  const { spans, scale, hollowed } = fit({ ...scan, spacing: scan.spacing.map((gap) => gap * unit) });
  for (const span of spans) expect(Math.abs(span / 40 - 1)).toBeLessThan(0.12);
  expect(Math.abs((scale * unit * 12) / 20 - 1)).toBeLessThan(0.12);
  expect(hollowed).toBe(false);
});

describe('of two balls', () => {
  const balls = (at) => Math.max(ball(at, [15, 15, 15], 12), ball(at, [45, 15, 15], 6));
  const scan = volumeOf([56, 30, 30], (at) => blurred(balls(at)));

  test('the larger is kept, unless a voxel of the other is chosen', () => {
    const { scale } = fit(scan);
    expect(fit(scan, voxelNumber(scan, 45, 15, 15)).scale / scale).toBeCloseTo(2, 0);
    for (const stray of [0, -1, 1e9]) expect(fit(scan, stray).scale).toBe(scale);
  });

  test('a thread that no ship could follow does not bring in the smaller', () => {
    const thread = ([x, y, z]) => (x > 15 && x < 45 ? 1.6 - Math.hypot(y - 15, z - 15) : -9);
    const joined = volumeOf([56, 30, 30], (at) => blurred(Math.max(balls(at), thread(at))));
    expect(findGroups(joined, BRIGHT).sizes.filter(Boolean)).toHaveLength(1);
    expect(fit(joined).spans[0]).toBeLessThan(50);
  });
});

test('a sheet too thin for a chamber at any affordable size has one dug in it', () => {
  const sheet = volumeOf([120, 8, 120], ([, y]) => blurred(2 - Math.abs(y - 3.5)));
  const { spans, hollowed } = fit(sheet, undefined, {
    ...NEEDS,
    chamber: { least: 36, usual: 44, most: 44 },
  });
  expect(hollowed).toBe(true);
  expect(Math.abs(spans[1] / 88 - 1)).toBeLessThan(0.06);
});

test('a closed shell is sized as the ball that it will become', () => {
  const shell = volumeOf([40, 40, 40], (at) => blurred(2.5 - Math.abs(ball(at, [20, 20, 20], 15))));
  expect(Math.abs(fit(shell).spans[0] / 40 - 1)).toBeLessThan(0.12);
});
