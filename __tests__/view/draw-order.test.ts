import { between, pointInBall, seededRandom } from '../../src/math/random';
import { directionTo, vec3, vector } from '../../src/math/vector';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { createHit } from '../../src/space/space';
import { createDrawOrder } from '../../src/view/draw-order';

const middleOf = ([a, , c]) => vec3.lerp(vector(), a, c, 0.5);
const halvesOf = ([a, b, c, d]) => [
  [a, b, c],
  [a, d, c],
];

/** The names of sprites and of panes' triangles, from back to front. */
function sorted(eye, sprites, panes = {}, radius = 1) {
  const order = createDrawOrder(eye, 3000, 32);
  const names = [];
  for (const [name, at] of Object.entries(sprites)) {
    order.addSprite(at, radius);
    names.push(name);
  }
  for (const [name, corners] of Object.entries(panes))
    for (const [a, b, c] of halvesOf(corners)) {
      order.addTriangle(a, b, c, middleOf(corners));
      names.push(name);
    }
  return [...order.sort().subarray(0, names.length)].map((item) => names[item]);
}

const upright = ([x0, z0], [x1, z1], height = 5) => [
  [x0, -height, z0],
  [x1, -height, z1],
  [x1, height, z1],
  [x0, height, z0],
];
/** It runs beside the eye, from near to far. */
const slanted = upright([4, 2], [4, 60]);

test('thousands of sprites go from back to front, to a thousandth of their distance', () => {
  const random = seededRandom(1);
  const eye = [100, -50, 20];
  const places = Array.from({ length: 3000 }, () =>
    vec3.scaleAndAdd(vector(), eye, pointInBall(vector(), random), 300),
  );
  const order = sorted(eye, places);
  const distances = order.map((index) => vec3.distance(eye, places[index]));
  expect(new Set(order).size).toBe(3000);
  expect(distances.filter((distance, place) => distance > 1.001 * distances[place - 1])).toEqual([]);
});

test('sprites in one place are drawn as they were added', () => {
  expect(sorted([0, 0, 0], { halo: [0, 0, 9], core: [0, 0, 9], far: [0, 0, 20] })).toEqual([
    'far',
    'halo',
    'core',
  ]);
});

test.each([1, -1])(
  'by the ends of a slanted pane, its side counts and not its distance (side %d)',
  (side) => {
    const sprites = { before: [4 - side * 0.3, 0, 50], behind: [4 + side * 0.5, 0, 6] };
    expect(sorted([4 - side * 4, 0, 0], sprites, { slanted })).toEqual([
      'behind',
      'slanted',
      'slanted',
      'before',
    ]);
  },
);

test('smoke whose rim alone overlaps a pane is still seen through it', () => {
  expect(sorted([0, 0, 0], { smoke: [6, 0, 2.5] }, { slanted })).toEqual(['smoke', 'slanted', 'slanted']);
});

test('sprites behind one pane keep their own order', () => {
  const sprites = { near: [5, 0, 6], far: [10, 0, 12] };
  expect(sorted([0, 0, 0], sprites, { slanted }).slice(0, 2)).toEqual(['far', 'near']);
});

test('a small pane behind a long one goes first, though its middle is nearer', () => {
  const order = sorted([0, 0, 0], { between: [6, 0, 8] }, { slanted, small: upright([8, 8], [8, 14], 2) });
  expect(order).toEqual(['small', 'small', 'between', 'slanted', 'slanted']);
});

test('along the ray to any sprite, folded panes and the sprite are drawn from back to front', () => {
  const random = seededRandom(2);
  const hit = createHit();
  const near = (point, reach) => vec3.scaleAndAdd(vector(), point, pointInBall(vector(), random), reach);
  let crossings = 0;
  let faults = 0;
  for (let trial = 0; trial < 150; trial++) {
    const eye = near([0, 0, 0], 40);
    const order = createDrawOrder(eye, 40, 8);
    const triangles = [-15, -5, 5, 15].flatMap((z) => {
      const corners = upright([between(random, -30, -5), z], [between(random, 5, 30), z], 12).map((corner) =>
        near(corner, 4),
      );
      return halvesOf(corners).map(([a, b, c]) => {
        order.addTriangle(a, b, c, middleOf(corners));
        return meshSpace(
          indexMesh({ positions: Float32Array.of(...a, ...b, ...c), indices: Uint32Array.of(0, 1, 2) }),
        );
      });
    });
    const sprites = Array.from({ length: 40 }, () => near([0, 0, 0], 25));
    for (const at of sprites) order.addSprite(at, between(random, 0.1, 5));
    const drawn = [...order.sort()];

    for (const [index, at] of sprites.entries()) {
      const met = triangles.flatMap((triangle, item) =>
        triangle.ray(eye, directionTo(vector(), eye, at), 1000, hit) ? { item, distance: hit.distance } : [],
      );
      crossings += met.length;
      met.push({ item: triangles.length + index, distance: vec3.distance(eye, at) });
      const places = met.sort((a, b) => b.distance - a.distance).map(({ item }) => drawn.indexOf(item));
      faults += places.filter((place, step) => place < places[step - 1]).length;
    }
  }
  expect(crossings).toBeGreaterThan(5000);
  expect(faults).toBe(0);
});
