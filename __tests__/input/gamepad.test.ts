import { watchPads } from '../../src/input/gamepad';
import { nearestWay } from '../../src/input/nearest-way';
import { stickPushes } from '../../src/input/sticks';
import { thrustSteps } from '../../src/sim/command';

const DEAD_ZONE = 0.12;

function pads() {
  const heard = [];
  const poll = watchPads({
    press: (input) => heard.push(`+${input}`),
    release: (input) => heard.push(`-${input}`),
    lean: (input, share) => heard.push(`${input} ${share}`),
  });
  return (...states) => {
    const list = states.map(({ axes = [], trigger = 0 }) => ({ axes, buttons: { 7: { value: trigger } } }));
    poll([null, ...list], DEAD_ZONE);
    return heard.splice(0);
  };
}

test('worn sticks resting at 0.08 on every axis do nothing', () => {
  expect(pads()({ axes: [0.08, -0.08, -0.08, 0.08] })).toEqual([]);
});

test('just past the dead zone a stick gives a little, and then steadily more up to all', () => {
  const thrusts = [0.14, 0.2, 0.4, 0.7, 0.97].map((y) => thrustSteps(stickPushes(0, -y, DEAD_ZONE)[0]));
  expect(thrusts[0]).toBe(1);
  expect(thrusts[1]).toBeLessThan(8);
  expect(thrusts).toEqual([...new Set(thrusts)].sort((a, b) => a - b));
  expect(thrusts[4]).toBe(thrustSteps(1));
});

test('the dead zone is round, so a push keeps its direction and a corner is no faster', () => {
  const [, , down, right] = stickPushes(0.5, 0.05, DEAD_ZONE);
  expect(down / right).toBeCloseTo(0.1, 6);
  expect(Math.hypot(...stickPushes(1, 1, DEAD_ZONE))).toBeCloseTo(1, 6);
});

test('a trigger that trembles half way presses once', () => {
  const frame = pads();
  expect([0.45, 0.35, 0.45, 0.1].flatMap((trigger) => frame({ trigger }))).toEqual(['+PadRT', '-PadRT']);
});

test('an idle gamepad does not hide a second, and unplugging lets go of everything', () => {
  const frame = pads();
  expect(frame({ axes: [0, -1], trigger: 1 }, {})).toEqual(['+PadRT', 'PadLeftStickUp 1', '+PadLeftStickUp']);
  expect(frame()).toEqual(['-PadRT', 'PadLeftStickUp 0', '-PadLeftStickUp']);
});

test('in a grid the focus moves to the neighbour each way, and stops at the edge', () => {
  const cell = (index) => {
    const [left, top] = [110 * (index % 3), 40 * Math.floor(index / 3)];
    return { left, top, right: left + 100, bottom: top + 30 };
  };
  const grid = Array.from({ length: 9 }, (_, index) => cell(index));
  const from = (index) => ['Up', 'Left', 'Down', 'Right'].map((way) => nearestWay(grid[index], grid, way));
  expect(from(4)).toEqual([1, 3, 7, 5]);
  expect(from(0)).toEqual([-1, -1, 3, 1]);
});
