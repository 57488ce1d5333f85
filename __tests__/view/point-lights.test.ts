import fc from 'fast-check';
import { createPointLights } from '../../src/view/point-lights';

const EYE = [0, 0, 0];

test('of equal lights, the eight nearest the eye are kept, in whatever order they come', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1, max: 500 }), { maxLength: 30, size: 'max' }),
      (distances) => {
        const lights = createPointLights();
        lights.add(EYE, EYE, [9, 9, 9], 10);
        lights.clear();
        for (const distance of distances) lights.add(EYE, [distance, 0, 0], [1, 1, 1], 10);

        const kept = Array.from({ length: lights.count[0] }, (_, slot) => lights.places[4 * slot]);
        expect(new Set(kept)).toEqual(new Set(distances.toSorted((a, b) => a - b).slice(0, 8)));
      },
    ),
    { seed: 1 },
  );
});
