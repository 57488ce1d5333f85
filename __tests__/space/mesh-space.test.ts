import { windingTube } from '../../bench/tube';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { createHit } from '../../src/space/space';
import { meshOf, testMeshRules } from './mesh-rules';

testMeshRules({ seed: 1, soups: 200, tubeRuns: 25, seamRuns: 1000, rings: 60, sides: 12 });

/** Unit squares at y = 0, from 0 to 10 on x and z. */
const floor = meshOf(
  Array.from({ length: 100 }, (_, square) => {
    const corner = (x, z) => [(square % 10) + x, 0, Math.floor(square / 10) + z];
    return [
      [corner(0, 0), corner(0, 1), corner(1, 0)],
      [corner(1, 0), corner(0, 1), corner(1, 1)],
    ];
  }).flat(),
);
const onFloor = meshSpace(indexMesh(floor));

test.each([0, 1e-7, -1e-7])(
  'a sphere resting %d above a floor slides over its seams, but not into it',
  (error) => {
    const [from, hit] = [[1, 0.5 + error, 1], createHit()];
    expect(onFloor.sweep(from, [8, 0, 7], 0.5, hit)).toBe(false);
    expect(onFloor.sweep(from, [0, 1, 0], 0.5, hit)).toBe(false);
    expect(onFloor.sweep(from, [1, -1, 0], 0.5, hit)).toBe(true);
    expect(hit.distance).toBe(0);
    expect(hit.normal[1]).toBeCloseTo(1, 9);
  },
);

test('a sphere that skims over an edge, barely descending, does not sink into the face beyond', () => {
  const space = meshSpace(
    indexMesh(
      meshOf([
        [
          [0, 0, -1000],
          [0, 0, 1000],
          [4000, 0, 0],
        ],
      ]),
    ),
  );
  for (let step = -20; step <= 20; step++) {
    const [from, hit] = [[-1, 0.5 + step * 1e-7, 0], createHit()];
    expect(space.sweep(from, [2000, -2e-4, 0], 0.5, hit)).toBe(true);
    const stop = [from[0] + hit.distance, from[1] - 1e-7 * hit.distance, 0];
    expect(space.clearance(stop, 1)).toBeGreaterThan(0.5 - 2e-6);
  }
});

test('a query that is not a number hits nothing', () => {
  expect(onFloor.sweep([5, Number.NaN, 5], [0, -1, 0], 0.5, createHit())).toBe(false);
  expect(onFloor.ray([5, 1, 5], [0, 0, 0], 9, createHit())).toBe(false);
  expect(onFloor.clearance([5, Number.NaN, 5], 7)).toBe(7);
});

test.each([5e-7, 1e-6, 2e-6, 1e-4, 0.4])(
  'a sphere sunk %d into a face or an edge can leave, but not go deeper',
  (depth) => {
    const height = 0.5 - depth;
    expect(onFloor.sweep([5.2, height, 5.3], [0, 1, 0], 0.5, createHit())).toBe(false);
    expect(onFloor.sweep([5.2, height, 5.3], [0, -1e-6, 0], 0.5, createHit())).toBe(true);
    expect(onFloor.sweep([-height, 0, 5.3], [-1, 0, 0], 0.5, createHit())).toBe(false);
    expect(onFloor.sweep([-height, 0, 5.3], [1e-6, 0, 0], 0.5, createHit())).toBe(true);
  },
);

test('a sphere that does not move hits nothing', () => {
  expect(onFloor.sweep([5, 0.1, 5], [0, 0, 0], 0.5, createHit())).toBe(false);
});

test.each([1, -1])('a ray straight onto a shared vertex is blocked from side %d', (side) => {
  const hit = createHit();
  expect(onFloor.ray([5, 2 * side, 5], [0, -side, 0], 2, hit)).toBe(true);
  expect(hit.distance).toBe(2);
  expect(hit.normal[1]).toBe(side);
});

test('a mesh with no triangles is open space', () => {
  const space = meshSpace(indexMesh(meshOf([])));
  expect(space.sweep([0, 0, 0], [1, 0, 0], 1, createHit())).toBe(false);
  expect(space.ray([0, 0, 0], [1, 0, 0], Infinity, createHit())).toBe(false);
  expect(space.clearance([0, 0, 0], 7)).toBe(7);
});

test('every triangle is found, however unevenly they are spread', () => {
  const places = Array.from({ length: 250 }, (_, step) => 2 ** (step - 125));
  const space = meshSpace(
    indexMesh(
      meshOf(
        places.map((x) => [
          [x, 0, 0],
          [x, 1, 0],
          [x, 0, 1],
        ]),
      ),
    ),
  );
  for (const x of places) expect(space.clearance([x, 0, 0], Infinity)).toBe(0);
});

test('an index is the same each time, and is only typed arrays', () => {
  const { mesh } = windingTube(20, 8);
  expect(indexMesh(mesh)).toEqual(indexMesh(mesh));
  expect(Object.values(indexMesh(mesh)).every(ArrayBuffer.isView)).toBe(true);
});
