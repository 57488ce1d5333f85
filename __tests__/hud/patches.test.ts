import fc from 'fast-check';
import { hasArea, keptApart, within } from '../../src/hud/patches';

const side = fc.integer({ min: 0, max: 30 });
const patch = fc
  .tuple(side, side, side, side)
  .map(([x, y, width, height]) => [x, y, x + (width % 9), y + (height % 9)]);

test('patches that are kept apart cover all that they did, and no pixel twice', () => {
  fc.assert(
    fc.property(fc.array(patch), (patches) => {
      const apart = keptApart(patches);
      for (const given of patches.filter(hasArea))
        expect(apart.map((each) => within(each, given)).filter(hasArea)).toEqual([given]);
      for (const one of apart) expect(apart.filter((other) => hasArea(within(one, other)))).toEqual([one]);
    }),
    { seed: 1 },
  );
});

test('those that do not overlap stay small', () => {
  const corners = [
    [0, 0, 5, 5],
    [20, 20, 30, 30],
  ];
  expect(new Set(keptApart(corners))).toEqual(new Set(corners));
});
