import fc from 'fast-check';
import { between, seededRandom } from '../../src/math/random';
import { vec3 } from '../../src/math/vector';
import { createGrid, MOST_NEIGHBOURS } from '../../src/space/grid';
import { always, anyPoint, within } from '../sim/tiny-worlds';

const RANGE = 6;

function cloud(seed, count, reach, centre = [0, 0, 0]) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => centre.map((part) => part + between(random, -reach, reach)));
}

/** Makes a function that lists the ids of a point's neighbours. */
function finderOf(points, range = RANGE) {
  const grid = createGrid(points.length);
  grid.fill(Uint32Array.from(points.keys()), Float64Array.from(points.flat()), RANGE);
  return (id, draw = 0) => {
    const count = grid.findNeighbours(grid.ids.indexOf(id), range, draw);
    return Array.from(grid.neighbours.subarray(0, count), (slot) => grid.ids[slot]).sort((a, b) => a - b);
  };
}

function expectBruteForce(points, range = RANGE) {
  const find = finderOf(points, range);
  points.forEach((point, id) => {
    const all = [...points.keys()].filter(
      (other) => other !== id && vec3.distance(point, points[other]) < range,
    );
    const found = find(id);
    expect(found.length).toBe(Math.min(all.length, MOST_NEIGHBOURS));
    expect(String(found)).toBe(String(all.filter((other) => found.includes(other))));
  });
}

test('the grid finds the neighbours that brute force finds, and 32 of them in a crush', () => {
  const centres = fc.oneof(anyPoint(10), anyPoint(1000));
  always(
    [fc.nat(), fc.integer({ min: 1, max: 150 }), within(1, 25), centres],
    (seed, count, reach, centre) => expectBruteForce(cloud(seed, count, reach, centre)),
    40,
  );
});

test('it finds them too for a range shorter than its cells', () => {
  expectBruteForce(cloud(1, 150, RANGE), RANGE / 2);
});

test('a flock that lies across the seam where the grid wraps round loses no neighbours', () => {
  for (const x of [0, 32 * RANGE]) expectBruteForce(cloud(3, 150, 2 * RANGE, [x, 0, -x / 32]));
});

test('a loner beside a crush still finds each of its few neighbours', () => {
  expectBruteForce([...cloud(1, 400, 0.5, [11, 3, 3]), ...cloud(2, 5, 1, [2, 3, 3])]);
});

test('points so far apart that they share a cell are not neighbours', () => {
  expectBruteForce([...cloud(1, 10, 2), ...cloud(2, 10, 2, [0, 16 * RANGE, 0])]);
});

const CENTRES = [
  [15, 15, 15],
  [0.2, 0.2, 0.2],
  [17.8, 12.2, 16],
];

test.each([60, 1500].flatMap((pairs) => CENTRES.map((centre) => [pairs, centre])))(
  'among %i pairs at %j, the choice is repeatable and leans no way',
  (pairs, centre) => {
    // Each point has a mirror image, so a fair choice is centred on the one who chooses.
    const offsets = cloud(1, pairs, RANGE).flatMap((offset) => [offset, offset.map((part) => -part)]);
    const points = [[0, 0, 0], ...offsets].map((offset) => vec3.add([], centre, offset));
    const find = finderOf(points);
    const chosen = Array.from({ length: 400 }, (_, draw) => find(0, draw)).flat();
    for (const axis of [0, 1, 2]) {
      const lean = chosen.reduce((sum, id) => sum + points[id][axis] - centre[axis], 0) / chosen.length;
      expect(Math.abs(lean)).toBeLessThan(0.02 * RANGE);
    }
    expect(finderOf(points)(0, 7)).toEqual(find(0, 7));
  },
);
