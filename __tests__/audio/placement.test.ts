import { placementOf } from '../../src/audio/placement';
import { lookAlong, rotation, UNTURNED } from '../../src/math/rotation';
import { ORIGIN, RIGHT } from '../../src/math/vector';

const heard = (at) => placementOf(at, { position: ORIGIN, facing: UNTURNED });

test('a sound is heard on its own side, wherever the listener stands and faces', () => {
  expect(heard([-20, 0, 0]).pan).toBeGreaterThan(0.5);
  expect(heard([20, 0, 0]).pan).toBeLessThan(-0.5);
  const turned = { position: [100, 0, 100], facing: lookAlong(rotation(), RIGHT) };
  expect(placementOf([80, 0, 100], turned).pan).toBeCloseTo(0);
  expect(placementOf([100, 0, 120], turned).pan).toBeLessThan(-0.5);
});

test('a far sound is quieter but still heard, and one behind is duller', () => {
  expect(heard([0, 0, 5]).gain).toBe(1);
  expect(heard([0, 0, 120]).gain).toBe(0.25);
  expect(heard([0, 0, -20]).cutoff).toBeLessThan(heard([0, 0, 20]).cutoff / 2);
});

test('a sound at the listener is in the middle', () => {
  expect(heard(ORIGIN).pan).toBeCloseTo(0);
  expect(heard(ORIGIN).gain).toBe(1);
});
