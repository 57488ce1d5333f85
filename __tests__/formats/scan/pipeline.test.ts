import { findCell } from '../../../src/formats/scan/cell-map';
import { levelFromScan, type ScanLevel } from '../../../src/formats/scan/pipeline';
import { vec3 } from '../../../src/math/vector';
import { createContainment } from '../../../src/space/containment';
import { meshSpace } from '../../../src/space/mesh-space';
import { BRIGHT, blurred, countFlaws, pointOf, pointsByWalls, volumeOf } from './shapes';

const CHAMBER = [30, 30, 26];

function tube(at, from, to, radius) {
  const along = vec3.subtract([], to, from);
  const share = vec3.dot(vec3.subtract([], at, from), along) / vec3.squaredLength(along);
  return radius - vec3.distance(at, vec3.lerp([], from, to, Math.max(0, Math.min(1, share))));
}

/** A chamber, a neck, and a hairpin whose legs are a thin wall apart. A brighter bar lies beside them. */
function hairpin(at) {
  const blood = Math.max(
    20 - vec3.distance(at, CHAMBER),
    tube(at, CHAMBER, [70, 30, 26], 6),
    tube(at, [70, 30, 26], [190, 30, 26], 9),
    tube(at, [190, 30, 26], [190, 50, 26], 7),
    tube(at, [190, 50, 26], [80, 50, 26], 7.5),
  );
  return Math.max(blurred(blood), tube(at, [70, 8, 26], [190, 8, 26], 6) > 0 ? 900 : 0);
}

const build = (volume) => levelFromScan(volume, { range: BRIGHT, sight: 100 });
const scan = volumeOf([104, 32, 27], hairpin, [2, 2, 2]);
let level: ScanLevel;
beforeAll(async () => {
  level = await build(scan);
});

test('the heart is the chamber, and the start is round the bend with vessel behind it', () => {
  expect(vec3.distance(pointOf(level.graph.centres, level.heart), CHAMBER)).toBeLessThan(3);
  const [x, y] = pointOf(level.graph.centres, level.start);
  expect(Math.abs(y - 50)).toBeLessThan(3);
  expect(x).toBeGreaterThan(110);
  expect(x).toBeLessThan(145);
});

test('the valve is the neck, and points into the chamber', () => {
  const { centre, axis, radius } = level.valve;
  expect(vec3.distance(centre, [56, 30, 26])).toBeLessThan(7);
  expect(radius).toBeCloseTo(6, 0);
  expect(axis[0]).toBeLessThan(-0.95);
});

test('a point beside a thin wall gets a cell on its own side', () => {
  for (let x = 90; x < 170; x += 1.3) {
    const sideOf = (y) => level.graph.centres[3 * findCell(level.cellMap, level.graph, [x, y, 26]) + 1];
    expect(sideOf(38.8)).toBeLessThan(40);
    expect(sideOf(42.7)).toBeGreaterThan(41);
  }
});

test('every level is closed and holds the camera, even with too few triangles to halve', () => {
  const eyes = pointsByWalls(level.levels[0], meshSpace(level.walls));
  expect(level.levels).toHaveLength(10);
  for (const mesh of level.levels) {
    const contains = createContainment(mesh);
    expect(countFlaws(mesh)).toBe(0);
    expect(eyes.filter((eye) => !contains(eye))).toHaveLength(0);
  }
});

test('the same scan gives the same level, as plain data', async () => {
  expect(JSON.stringify(structuredClone(await build(scan))) === JSON.stringify(level)).toBe(true);
});

test.each([
  ['wide enough', (at) => tube(at, [8, 12, 12], [70, 12, 12], 2.2)],
  ['too short', (at) => 6 - vec3.distance(at, [12, 12, 12])],
])('an unplayable shape is refused with its cause: %s', async (cause, depthAt) => {
  await expect(build(volumeOf([40, 13, 13], (at) => blurred(depthAt(at)), [2, 2, 2]))).rejects.toThrow(cause);
});

test('in a very long vessel with no neck, the route is cut short and the chamber has an end', async () => {
  const pipe = (at) => blurred(tube(at, [16, 16, 16], [2580, 16, 16], 12 - at[0] / 1000));
  const { graph, start, heart, valve } = await build(volumeOf([650, 9, 9], pipe, [4, 4, 4]));
  const middle = pointOf(graph.centres, heart);
  expect(vec3.distance(pointOf(graph.centres, start), middle)).toBeLessThanOrEqual(2000);
  expect(vec3.distance(pointOf(graph.centres, start), middle)).toBeGreaterThan(1900);
  // It ends at the first cell beyond 2.6 of its radii, and a link may pass over one cell.
  const beyond = vec3.distance(valve.centre, middle) - 2.6 * graph.clearances[heart];
  expect(beyond).toBeGreaterThan(0);
  expect(beyond).toBeLessThan(2 * graph.clearances[heart]);
});
