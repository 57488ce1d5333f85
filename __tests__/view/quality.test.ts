import { createGovernor, QUALITIES } from '../../src/view/quality';

/** Gives the strain after each frame, on a machine whose frame time depends on the strain. */
function runFor(governor, seconds, frameSeconds) {
  const strains = [];
  for (let clock = 0; clock < seconds; clock += frameSeconds(governor.strain)) {
    governor.noteFrame(frameSeconds(governor.strain));
    strains.push(governor.strain);
  }
  return strains;
}

test('quality falls while frames are slow, and comes back when they are not', () => {
  const governor = createGovernor();
  expect(runFor(governor, 10, () => 1 / 20).at(-1)).toBe(QUALITIES.length - 1);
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
