import fc from 'fast-check';
import { atan2, cos, sin } from '../../src/math/trig';

const number = (limit) => fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((n) => n / 1000);

test('sine and cosine agree with the built-in ones', () => {
  fc.assert(
    fc.property(number(1000), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 11);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 11);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('atan2 agrees with the built-in one in every quadrant and on the axes', () => {
  fc.assert(
    fc.property(number(10), number(10), (y, x) => {
      expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 12);
    }),
    {
      seed: 1,
      numRuns: 500,
      examples: [
        [0, 0],
        [0, -1],
        [1, 0],
        [-1, 0],
      ],
    },
  );
});
