import { createContainment } from '../../src/space/containment';
import { meshOf } from './mesh-rules';

const signs = [-1, 1];
/** The points whose coordinates' sizes add up to `size`. */
const octahedron = (size) =>
  signs.flatMap((x) =>
    signs.flatMap((y) =>
      signs.map((z) => [
        [size * x, 0, 0],
        [0, size * y, 0],
        [0, 0, size * z],
      ]),
    ),
  );

test('points of a lattice, in line with every edge and vertex, are inside a hollow shell only between its walls', () => {
  const contains = createContainment(meshOf([...octahedron(4.5), ...octahedron(1.5)]));
  const steps = Array.from({ length: 21 }, (_, step) => step / 2 - 5);
  const points = steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])));
  const wrong = points.filter((point) => {
    const size = point.reduce((sum, part) => sum + Math.abs(part), 0);
    return size !== 1.5 && size !== 4.5 && contains(point) !== (size > 1.5 && size < 4.5);
  });
  expect(wrong).toEqual([]);
});

test.each([Number.NaN, Infinity, -Infinity, 1e9])('a point with a coordinate of %d is outside', (value) => {
  const contains = createContainment(meshOf(octahedron(2)));
  expect(
    [
      [value, 0, 0],
      [0, value, 0],
      [0, 0, value],
    ].map(contains),
  ).toEqual([false, false, false]);
});

test('nothing is inside a mesh with no triangles', () => {
  expect(createContainment(meshOf([]))([0, 0, 0])).toBe(false);
});
