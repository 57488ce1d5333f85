import fc from 'fast-check';
import { BOX_FLOATS, forEachOverlap } from '../../src/space/pairs';
import { always } from '../sim/tiny-worlds';

const triple = (max) => fc.array(fc.integer({ min: 0, max }), { minLength: 3, maxLength: 3 });
// Small whole numbers make ties, flat boxes and boxes that only touch common.
const anyBox = fc
  .tuple(triple(12), triple(5))
  .map(([least, size]) => [...least, ...least.map((part, axis) => part + size[axis])]);
const overlap = (a, b) => [0, 1, 2].every((axis) => a[axis] <= b[axis + 3] && b[axis] <= a[axis + 3]);

test('the pairs visited are those of brute force, each once and the lower index first', () => {
  always([fc.array(anyBox, { maxLength: 40, size: 'max' }), fc.nat(3)], (boxes, unused) => {
    const floats = new Float64Array((boxes.length + unused) * BOX_FLOATS);
    floats.set(boxes.flat());
    const visited = [];
    forEachOverlap(floats, boxes.length, (first, second) => visited.push(`${first} ${second}`));
    const expected = boxes.flatMap((a, i) =>
      boxes.flatMap((b, j) => (i < j && overlap(a, b) ? [`${i} ${j}`] : [])),
    );
    expect(visited.sort()).toEqual(expected.sort());
  });
});
