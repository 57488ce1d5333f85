import { createDuckDetail, HIDDEN, LEVELS } from '../../../../src/games/mallard/view/duck-detail';
import { lookAlong, rotation } from '../../../../src/math/rotation';
import { createPlanes, frustumPlanes } from '../../../../src/space/frustum';

// It looks along +X, through a view twice as wide as it is high.
const position = [0, 10, 0];
const planes = frustumPlanes(createPlanes(), position, lookAlong(rotation(), [1, 0, 0]), 2, 1, 1000);
const outlook = { position, planes, slope: 1 };

function levelsOf(positions, strain = 0, detail = createDuckDetail(outlook)) {
  detail.begin(strain);
  return positions.map(detail.claimLevel);
}

test('a duck is drawn while any of it may be in view', () => {
  const isDrawn = (position) => levelsOf([position])[0] !== HIDDEN;
  expect(
    [
      [10, 10, 21],
      [10, 10, -21],
      [10, 21, 0],
      [10, -1, 0],
    ].map(isDrawn),
  ).not.toContain(false);
  expect(
    [
      [10, 10, 24],
      [10, 10, -24],
      [10, 23, 0],
      [10, -3, 0],
      [-5, 10, 0],
    ].map(isDrawn),
  ).not.toContain(true);
});

test('distance and strain make ducks simpler', () => {
  const line = [3, 30, 200].map((x) => [x, 10, 0]);
  expect(levelsOf(line)).toEqual([0, 1, 2]);
  expect(levelsOf(line, 3)).toEqual([0, 2, 2]);
});

test('in a crush every duck is drawn, and the finest model goes to the nearest', () => {
  const farthestFirst = Array.from({ length: 5000 }, (_, index) => [12 - index / 500, 10, 0]);
  const detail = createDuckDetail(outlook);
  let levels = [];
  for (let frame = 0; frame < 3; frame++) {
    levels = levelsOf(farthestFirst, 0, detail);
    expect(levels).not.toContain(HIDDEN);
    expect(levels.filter((level) => level === 0).length).toBeLessThanOrEqual(LEVELS[0].most);
  }
  const spread = farthestFirst.map((_, index) => [2 + 10 * Math.cbrt(1 - index / 5000), 10, 0]);
  for (let frame = 0; frame < 60; frame++) levels = levelsOf(spread, 0, detail);
  expect(levels.at(-1)).toBe(0);
  expect(levels).toEqual(levels.toSorted().toReversed());
});
