import { decode } from 'fast-png';
import { useSite } from './fixtures';
import { leaveByTheHatch } from './penguins-hatch';

const open = useSite();

function pixelsOf(png) {
  const { data, width, channels } = decode(png);
  const at = (x, y) => [0, 1, 2].map((channel) => data[(y * width + x) * channels + channel]);
  return { at, row: (y, from, to) => Array.from({ length: to - from }, (_, step) => at(from + step, y)) };
}

/** The most steps in a row by which some values rise, none of them by much. */
function longestGentleRise(values) {
  let [longest, run] = [0, 0];
  for (let index = 1; index < values.length; index++) {
    const step = values[index] - values[index - 1];
    run = step > 0 && step <= 12 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

const reds = (pixels) => pixels.map(([red]) => red);

// Straight up from the start, whatever the seed: the lamp in the middle, and a beam on each side with its shadow.
const ROWS = [200, 215, 230, 245];
const BEAM_EDGE = 728;

let ceiling: ReturnType<typeof pixelsOf>;
let laser: ReturnType<typeof pixelsOf>;

beforeAll(async () => {
  const game = await open('?game=penguins&seed=2&quality=high', { state: 'intro', reducedMotion: 'reduce' });
  await game.tap('Space');
  await game.hold('ArrowUp', 2, 10);
  ceiling = pixelsOf(await game.photograph());

  await leaveByTheHatch(game);
  await game.tap('Space');
  await game.play(0.5);
  await game.hold('f', 0.1, 60);
  laser = pixelsOf(await game.photograph());
}, 300_000);

describe('the ceiling of the first room', () => {
  test('has black ink where its depth jumps, and none on a flat surface', () => {
    const { row } = ceiling;
    const isInk = (pixel) => Math.max(...pixel) < 20;
    for (const y of ROWS) {
      expect(row(y, BEAM_EDGE - 4, BEAM_EDGE + 4).some(isInk)).toBe(true);
      expect(row(y, BEAM_EDGE + 4, 950).some(isInk)).toBe(false);
    }
  });

  test('dims with distance from the lamp in flat bands, a fifth of full light apart', () => {
    const { row } = ceiling;
    const counts = new Map();
    const shades = ROWS.flatMap((y) => reds(row(y, BEAM_EDGE + 40, 950)));
    for (const shade of shades) counts.set(shade, (counts.get(shade) ?? 0) + 1);
    const [one, other] = [...counts].sort((a, b) => b[1] - a[1]);

    expect(other[1] / shades.length).toBeGreaterThan(0.1);
    expect((one[1] + other[1]) / shades.length).toBeGreaterThan(0.6);
    expect(Math.min(one[0], other[0]) / Math.max(one[0], other[0])).toBeCloseTo(0.8, 1);
  });

  test("has a beam's shadow, whose edge is soft", async () => {
    const { row } = ceiling;
    for (const y of ROWS) {
      const shades = reds(row(y, BEAM_EDGE + 4, BEAM_EDGE + 40));
      expect(shades[0]).toBeLessThan(0.6 * shades.at(-1));
      expect(longestGentleRise(shades)).toBeGreaterThanOrEqual(9);
    }
  });

  test('has a bulb whose light blooms over its shade, and paint that does not bloom', () => {
    const { row } = ceiling;
    expect(longestGentleRise(reds(row(250, 374, 400)))).toBeGreaterThanOrEqual(15);
    expect(new Set(reds(row(230, 696, 722))).size).toBe(1);
  });
});

test('a laser blooms: green light fades into the sky well beyond its white core', () => {
  const isWhite = (pixel) => Math.min(...pixel) > 245;
  // Between the crosshair and the skiff.
  const core = Array.from({ length: 45 }, (_, step) => 292 + step).filter((y) => isWhite(laser.at(478, y)));
  expect(core.length).toBeGreaterThan(5);
  const greens = laser.row(core[core.length >> 1], 435, 478).map(([, green]) => green);
  expect(longestGentleRise(greens)).toBeGreaterThanOrEqual(10);
});
