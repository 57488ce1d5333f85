import fc from 'fast-check';
import { vec3 } from '../../src/math/vector';
import { findPaths } from '../../src/space/cells';
import { always, anyPoint, BLOCK, blockLevel, blocks } from '../sim/tiny-worlds';

const CELLS = 10;
const anyCell = fc.nat(CELLS - 1);

test('paths are the shortest to the nearest goal, and there are none between parts that are not joined', () => {
  const arbitraries = [
    fc.array(anyPoint(50), { minLength: CELLS, maxLength: CELLS }),
    fc.array(fc.tuple(anyCell, anyCell), { maxLength: 25, size: 'max' }),
    fc.array(anyCell, { minLength: 1, maxLength: 2 }),
  ];
  always(arbitraries, (points, pairs, goals) => {
    const links = [...pairs, ...pairs.map(([a, b]) => [b, a])].sort(([a], [b]) => a - b);
    const length = (a, b) => vec3.distance(points[a], points[b]);
    const shortest = points.map((_, cell) => (goals.includes(cell) ? 0 : Infinity));
    for (const _ of points)
      for (const [a, b] of links) shortest[a] = Math.min(shortest[a], shortest[b] + length(a, b));
    const graph = {
      centres: points.flat(),
      clearances: points.map(() => 1),
      firstLink: Array.from({ length: CELLS + 1 }, (_, cell) => links.filter(([from]) => from < cell).length),
      links: links.map(([, to]) => to),
    };

    const { distances, next } = findPaths(graph, ...goals);

    shortest.forEach((distance, cell) => {
      expect(distances[cell]).toBeCloseTo(distance, 9);
      if (goals.includes(cell) || distance === Infinity) expect(next[cell]).toBe(cell);
      else {
        expect(links).toContainEqual([cell, next[cell]]);
        expect(shortest[next[cell]] + length(cell, next[cell])).toBeCloseTo(distance, 9);
      }
    });
  });
});

test('paths to a goal are remembered, and still right after more goals than it remembers', () => {
  const { cells } = blockLevel(blocks([0, 0, 0], [0, 0, 199]));
  expect(cells.pathsTo(3)).toBe(cells.pathsTo(3));
  for (let goal = 0; goal < 400; goal++)
    expect(cells.pathsTo(goal % 200).distances[0]).toBe((goal % 200) * BLOCK);
});
