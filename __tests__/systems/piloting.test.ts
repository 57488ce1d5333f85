import { DEGREE } from '../../src/math/trig';
import { ANGLE_STEP } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { TICK_SECONDS } from '../../src/sim/time';
import { createFaculties, SKILLS } from '../../systems/ai/piloting';
import { addPlayer, BLOCK, ball, hairpin, runTicks, tinyWorld } from '../sim/tiny-worlds';

const { novice } = SKILLS;

function piloted(skill) {
  const world = tinyWorld(hairpin(6));
  addPlayer(world);
  return { world, ...createFaculties(world, skill, 1) };
}

test('a pilot notices only what is ahead and in plain sight, and only after its reaction time', () => {
  const { world, notice } = piloted(novice);
  const [ahead, ...unseen] = [
    [0, 0, 30],
    [0, 0, -5],
    [2 * BLOCK, 0, 4 * BLOCK],
  ].map((at) => spawn(world, ball, { at }));
  for (let tick = 0; tick < novice.reactionTicks; tick++) {
    expect(notice([ahead, ...unseen])).toEqual([]);
    runTicks(world, 1);
  }
  expect(notice([ahead, ...unseen])).toEqual([ahead]);
});

test('a pilot turns no faster than its skill allows', () => {
  const { yaw, pitch } = piloted(novice).steer([-10, 0, 0], 0, false);
  expect(Math.hypot(yaw, pitch) * ANGLE_STEP).toBeCloseTo(novice.turnRate * TICK_SECONDS, 3);
});

test("a novice's aim is off by its stated error, on average", () => {
  const { steer, seemingAngleTo } = piloted(novice);
  const errors = Array.from({ length: 400 }, () => steer([0, 0, 9], 0, false) && seemingAngleTo([0, 0, 9]));
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  expect(Math.abs(mean - novice.aimError)).toBeLessThan(0.3 * DEGREE);
});
