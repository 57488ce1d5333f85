import { alarmAt } from '../../src/games/mine/view/alarm';
import { chance, pick, seededRandom } from '../../src/math/random';
import { createWash } from '../../src/view/wash';

const RED = [1, 0, 0];
const BLUE = [0, 0, 1];

/** The most times in any one second that a level starts to rise. */
function mostFlashes(levels, rate) {
  const rises = levels.map(
    (level, frame) => level > levels[frame - 1] && levels[frame - 1] <= levels[frame - 2],
  );
  const starts = rises.flatMap((rise, frame) => (rise ? frame : []));
  return Math.max(...starts.map((first) => starts.filter((at) => at >= first && at < first + rate).length));
}

test.each([30, 60, 240])(
  'at %i Hz, the wash flashes twice a second however often the player is hit',
  (rate) => {
    const random = seededRandom(rate);
    for (const hitsASecond of [3, 8, 25]) {
      const wash = createWash();
      let colour = RED;
      let pain = 0;
      const frames = Array.from({ length: 20 * rate }, () => {
        pain *= 1 - 3 / rate;
        if (chance(random, hitsASecond / rate)) [colour, pain] = [pick(random, [RED, BLUE]), 0.7];
        wash.set(colour, pain, 1 / rate);
        return [...wash.shown];
      });
      for (const level of [([, , , strength]) => strength, ([red, , , strength]) => red * strength])
        expect(mostFlashes(frames.map(level), rate)).toBeLessThanOrEqual(2);
      expect(
        mostFlashes(
          frames.map(([, , , strength]) => strength),
          rate,
        ),
      ).toBe(2);
    }
  },
);

test('a lone hit shows at once, and a slow swell is not held back', () => {
  const wash = createWash();
  for (const strength of [0.1, 0.2, 0.3, 0.2]) {
    wash.set(RED, strength, 1 / 60);
    expect(wash.shown).toEqual([...RED, strength]);
  }
});

test("the mine's alarm adds at most one more, and none when pulsing is off", () => {
  const alarm = (pulse) => Array.from({ length: 600 }, (_, frame) => alarmAt({ clock: frame / 60, pulse }));
  expect(mostFlashes(alarm(true), 60)).toBe(1);
  expect(new Set(alarm(false))).toEqual(new Set([0.5]));
});
