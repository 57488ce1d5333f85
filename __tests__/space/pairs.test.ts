import fc from 'fast-check';
import { between, randomDirection, seededRandom } from '../../src/math/random';
import { lookAlong, rotation, toLocal } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { BOX_FLOATS } from '../../src/space/box-lists';
import { boxIsWithin, createPlanes, frustumPlanes } from '../../src/space/frustum';
import { addBranch, createOctree, LEAF_SIZE, rebuildOctree } from '../../src/space/octree';
import { forEachIn } from '../../src/space/octree-search';
import { forEachOverlap } from '../../src/space/pairs';
import { always, anyDirection, anyPoint } from '../sim/tiny-worlds';

const CAPACITY = 400;
const AXES = [0, 1, 2];

const boxAt = (least, size) => [...least, ...least.map((part, axis) => part + size[axis])];
const triple = (random, least, most) => AXES.map(() => between(random, least, most));
const KINDS = [
  (random) => boxAt(triple(random, -8, 8), triple(random, 0.2, 2)),
  // Small whole numbers make ties, flat boxes and boxes that only touch common.
  (random) => boxAt(triple(random, 0, 9).map(Math.floor), triple(random, 0, 3).map(Math.floor)),
  () => boxAt([1, 2, 3], [0, 0, 0]),
  (random) => boxAt(triple(random, -30, 0), triple(random, 5, 40)),
  (random) => boxAt(triple(random, -8, 8).with(0, -1e4), [between(random, 0, 2e4), 0.5, 0.5]),
  (random) => boxAt([10 ** between(random, 0, 12), 0, -(10 ** between(random, 0, 12))], [1, 1, 1]),
  (random) => boxAt([2 ** Math.floor(between(random, 0, 900)), 0, 0], [1, 1, 1]),
];
const anyBoxes = fc
  .tuple(fc.nat(), fc.nat(CAPACITY), fc.subarray(KINDS, { minLength: 1 }))
  .map(([seed, count, kinds]) => {
    const random = seededRandom(seed);
    return Array.from({ length: count }, (_, id) => kinds[id % kinds.length](random));
  });

// One tree serves every case, so that anything left over from an earlier build would show.
const tree = createOctree(CAPACITY);
const isPaired = (id) => id % 5 !== 3;
function build(boxes) {
  const ids = Uint32Array.from(boxes.keys());
  tree.boxes.set(boxes.flat());
  rebuildOctree(tree, ids.filter(isPaired));
  addBranch(
    tree,
    ids.filter((id) => !isPaired(id)),
  );
}

test('boxes that share a centre all meet, though they fill several leaves', () => {
  build(
    Array.from({ length: 125 }, (_, half) => boxAt([-half, -half, -half], [2 * half, 2 * half, 2 * half])),
  );
  let count = 0;
  forEachOverlap(tree, () => count++);
  expect(count).toBe((100 * 99) / 2);
});

test('the pairs visited are those of brute force, each once and the lower id first', () => {
  const overlap = (a, b) => AXES.every((axis) => a[axis] <= b[axis + 3] && b[axis] <= a[axis + 3]);
  always([anyBoxes], (boxes) => {
    build(boxes);
    const visited = [];
    forEachOverlap(tree, (first, second) => visited.push(first * CAPACITY + second));
    const ids = [...boxes.keys()].filter(isPaired);
    const expected = ids.flatMap((i) =>
      ids.filter((j) => i < j && overlap(boxes[i], boxes[j])).map((j) => i * CAPACITY + j),
    );
    expect(Int32Array.from(visited).sort().join()).toBe(expected.join());
  });
});

test('the boxes found in a frustum are those of brute force, paired or not', () => {
  let seen = 0;
  always([anyBoxes, anyPoint(10), anyDirection], (boxes, eye, heading) => {
    build(boxes);
    const planes = frustumPlanes(createPlanes(), eye, lookAlong(rotation(), heading), 1, 0.6, 15);
    const found = [];
    forEachIn(
      tree,
      (floats, box) => boxIsWithin(floats, box, planes),
      (id) => found.push(id),
    );
    const expected = [...boxes.keys()].filter((id) => boxIsWithin(tree.boxes, id * BOX_FLOATS, planes));
    expect(found.sort((a, b) => a - b)).toEqual(expected);
    seen += found.length;
  });
  expect(seen).toBeGreaterThan(1000);
});

test('a frustum holds just the points that are on the screen and within reach', () => {
  always([fc.nat(), anyPoint(10), anyDirection], (seed, eye, heading) => {
    const random = seededRandom(seed);
    const facing = lookAlong(rotation(), heading, randomDirection(vector(), random));
    const planes = frustumPlanes(createPlanes(), eye, facing, 1.5, 0.6, 12);
    for (let count = 0; count < 30; count++) {
      const point = triple(random, -15, 15);
      const [x, y, z] = toLocal(vector(), vec3.subtract(vector(), point, eye), facing);
      const isSeen = z <= 12 && Math.abs(x) <= 1.5 * z && Math.abs(y) <= 0.6 * z;
      expect(boxIsWithin(Float64Array.of(...point, ...point), 0, planes)).toBe(isSeen);
    }
  });
});

test('a far-flung box leaves the rest as finely divided as before', () => {
  const random = seededRandom(1);
  build([...Array.from({ length: 399 }, () => KINDS[0](random)), boxAt([1e15, 0, 0], [1, 1, 1])]);
  for (let node = 0; node < tree.nodeCount; node++) {
    expect(tree.firstId[node + 1] - tree.firstId[node]).toBeLessThanOrEqual(LEAF_SIZE);
  }
});
