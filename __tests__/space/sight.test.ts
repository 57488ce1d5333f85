import { vector } from '../../src/math/vector';
import { inSight, waypointToward } from '../../src/space/sight';
import { BLOCK, hairpin } from '../sim/tiny-worlds';

const { space, cells } = hairpin(4);
const beyondTheWall = [2 * BLOCK, 0, 0];

test('a point is in sight unless a wall is between', () => {
  expect(inSight(space, [0, 0, 0], [1, 2, 4 * BLOCK])).toBe(true);
  expect(inSight(space, [0, 0, 0], [0, 0, 0])).toBe(true);
  expect(inSight(space, [0, 0, 0], beyondTheWall)).toBe(false);
});

test('a waypoint is the farthest cell in sight on the way, within the look-ahead', () => {
  const waypoint = (lookAhead) => [
    ...waypointToward(vector(), space, cells, [0, 1, 0], cells.cellAt(beyondTheWall), lookAhead),
  ];
  expect(waypoint(2)).toEqual([0, 0, 2 * BLOCK]);
  expect(waypoint(20)).toEqual([0, 0, 4 * BLOCK]);
});
