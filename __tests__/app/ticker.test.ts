import { createTicker } from '../../src/app/ticker';

test.each([30, 60, 144, 240])('ten seconds at %i Hz are 600 ticks', (rate) => {
  const ticker = createTicker();
  let ticks = 0;
  for (let frame = 0; frame < 10 * rate; frame++) ticks += ticker.ticksDue(1 / rate);
  expect(ticks).toBe(600);
});

test('a frame of two seconds brings no burst of catching up, then or later', () => {
  const ticker = createTicker();
  expect(ticker.ticksDue(2)).toBeLessThanOrEqual(6);
  expect(ticker.ticksDue(1 / 60)).toBe(1);
});
