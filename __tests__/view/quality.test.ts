import { between, seededRandom } from '../../src/math/random';
import { createGovernor, QUALITIES } from '../../src/view/quality';

const LOWEST = QUALITIES.length - 1;

/** Gives the strain after each frame, on a machine whose frame time depends on the strain. */
function runFor(governor, seconds, frameSeconds) {
  const strains = [];
  for (let clock = 0; clock < seconds; ) {
    const frame = frameSeconds(governor.strain, clock);
    governor.noteFrame(frame);
    strains.push(governor.strain);
    clock += frame;
  }
  return strains;
}

/** A frame's work takes `ms` at each quality, give or take a share of `noise`, and then waits for the screen. */
function machine(hertz, ms, noise = 0, seed = 1) {
  const random = seededRandom(seed);
  let owed = 0;
  return (strain) => {
    owed += (ms[strain] / 1000) * between(random, 1 - noise, 1 + noise) * hertz;
    const refreshes = Math.max(Math.floor(owed), 1);
    owed = Math.max(owed - refreshes, 0);
    return refreshes / hertz;
  };
}

const changesIn = (strains) => strains.slice(1).filter((strain, index) => strain !== strains[index]).length;
const shareAt = (strains, wanted) => strains.filter((strain) => strain === wanted).length / strains.length;

/** The strains of ten minutes, after the first five. */
function settled(frameSeconds) {
  const governor = createGovernor();
  runFor(governor, 300, frameSeconds);
  return runFor(governor, 600, frameSeconds);
}

test('quality falls while frames are slow, and comes back when they are not', () => {
  const governor = createGovernor();
  expect(runFor(governor, 10, () => 1 / 20).at(-1)).toBe(LOWEST);
  expect(runFor(governor, 30, () => 1 / 60).at(-1)).toBe(0);
});

test('on a machine that can hold only the second quality, it settles there', () => {
  const governor = createGovernor();
  const frameSeconds = (strain) => (strain === 0 ? 1 / 35 : 1 / 60);
  runFor(governor, 200, frameSeconds);
  const strains = runFor(governor, 400, frameSeconds);
  expect(strains.filter((strain, index) => strain < strains[index - 1]).length).toBeLessThanOrEqual(2);
  expect(Math.max(...strains)).toBe(1);
});

test.each([30, 50, 60, 120, 144])('a fast machine keeps the best quality on a screen of %i Hz', (hertz) => {
  expect(shareAt(settled(machine(hertz, [12, 9, 6, 3], 0.3)), 0)).toBe(1);
});

test.each([30, 60, 120, 144])('no machine flaps at %i Hz, however near a threshold or noisy', (hertz) => {
  for (let best = 15; best < 140; best *= 1.06) {
    for (const noise of [0, 0.6]) {
      const ms = [1, 0.7, 0.45, 0.25].map((share) => share * best);
      const changes = changesIn(runFor(createGovernor(), 1200, machine(hertz, ms, noise)));
      // In twenty minutes: three steps down, three early tries, and then one try in six minutes.
      if (changes > 3 + 2 * (3 + 3))
        throw new Error(`${changes} changes at ${best} ms with a noise of ${noise}`);
    }
  }
});

test('a slow machine does not give up frames for a better picture', () => {
  expect(shareAt(settled(machine(60, [110, 77, 50, 28], 0.3)), LOWEST)).toBeGreaterThan(0.98);
});

test('once a battery saver lifts its limit, sixty frames a second are the aim again', () => {
  const governor = createGovernor();
  const ms = [30, 15, 12, 8];
  expect(runFor(governor, 60, machine(30, ms)).at(-1)).toBe(0);
  runFor(governor, 5, () => 1 / 60);
  expect(shareAt(runFor(governor, 300, machine(60, ms)), 1)).toBeGreaterThan(0.9);
});

test('lone hitches and hidden tabs cost no quality', () => {
  let frame = 0;
  const strains = runFor(createGovernor(), 600, () => (++frame % 200 === 0 ? frame / 500 : 1 / 60));
  expect(Math.max(...strains)).toBe(0);
});
