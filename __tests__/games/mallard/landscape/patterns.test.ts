import { PATTERN_SIZE, paintPatterns } from '../../../../src/games/mallard/view/landscape/patterns';

const pixels = paintPatterns();

test.each([0, 1, 2, 3])('pattern %i changes no more across its edges than it does inside', (channel) => {
  for (const [across, along] of [
    [1, PATTERN_SIZE],
    [PATTERN_SIZE, 1],
  ]) {
    const jumps = Array.from({ length: PATTERN_SIZE }, (_, line) => {
      const next = (line + 1) % PATTERN_SIZE;
      let sum = 0;
      for (let step = 0; step < PATTERN_SIZE; step++) {
        const from = pixels[4 * (line * across + step * along) + channel];
        sum += Math.abs(pixels[4 * (next * across + step * along) + channel] - from);
      }
      return sum;
    });
    expect(jumps[PATTERN_SIZE - 1]).toBeGreaterThan(0);
    expect(jumps[PATTERN_SIZE - 1]).toBeLessThan(1.1 * Math.max(...jumps.slice(0, -1)));
  }
});
