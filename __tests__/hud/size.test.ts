import { hudSize } from '../../src/hud/style';

function sizeOn(innerWidth, innerHeight, wished) {
  Object.assign(globalThis, { innerWidth, innerHeight });
  return hudSize(wished);
}

test.each([0.75, 1, 1.5])('a desktop has room for a HUD scaled by %f', (wished) => {
  expect(sizeOn(1920, 1080, 1).width / sizeOn(1920, 1080, wished).width).toBeCloseTo(wished);
});

test.each([
  [400, 400],
  [844, 390],
  [390, 844],
])('at %ix%i the HUD grows only as far as it fits', (...screen) => {
  const { width, height, enlarged } = sizeOn(...screen, 1.5);
  expect(enlarged).toBeGreaterThan(1.05);
  expect(Math.min(width, height)).toBeGreaterThan(399);
});
