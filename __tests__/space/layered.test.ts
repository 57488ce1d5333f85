import { layeredSpace } from '../../src/space/layered';
import { createHit } from '../../src/space/space';
import { blockLevel, blocks } from '../sim/tiny-worlds';

const long = blockLevel(blocks([0, 0, 0], [0, 0, 2]));
const wide = blockLevel(blocks([0, 0, 0], [2, 0, 0]));
const space = layeredSpace(long.space, wide.space, 1000);

test.each([
  [[0, 0, 1], true],
  [[1, 0, 0], false],
])('a query along %j meets the nearer of two layers', (direction, isAdded) => {
  const hit = createHit();
  space.ray([0, 0, 0], direction, 99, hit);
  expect([hit.distance, hit.triangle >= 1000]).toEqual([10, isAdded]);
  space.sweep(
    [0, 0, 0],
    direction.map((part) => 99 * part),
    2,
    hit,
  );
  expect(hit.distance).toBeCloseTo(8);
  expect(Array.from(hit.normal, (part) => Math.round(-part) + 0)).toEqual(direction);
});

test('clearance is from the nearer layer', () => {
  expect([space.clearance([0, 0, 7], 99), space.clearance([6, 0, 0], 99)]).toEqual([3, 4]);
});
