import { createControls } from '../../src/input/controls';
import { ANGLE_STEP, FIRE_BUTTON, FULL_THRUST, NO_COMMAND } from '../../src/sim/command';

test('a tap shorter than a tick is in the next command, and only that one', () => {
  const controls = createControls();
  controls.press('KeyS', 'fire');
  controls.release('KeyS');
  expect(controls.takeCommand().buttons).toBe(FIRE_BUTTON);
  expect(controls.takeCommand()).toEqual(NO_COMMAND);
});

test('an action held two ways lasts until both let go', () => {
  const controls = createControls();
  controls.press('KeyE', 'forward');
  controls.press('mouse', 'forward');
  controls.takeCommand();
  controls.release('KeyE');
  expect(controls.takeCommand().surge).toBe(FULL_THRUST);
});

test('a held key turns as far in a second at any frame rate', () => {
  const turns = [30, 60, 144, 240].map((rate) => {
    const controls = createControls();
    controls.press('ArrowRight', 'turnRight');
    for (let frame = 0; frame < rate; frame++) controls.advance(1 / rate);
    return controls.pendingTurn[0];
  });
  expect(turns[0]).toBeGreaterThan(1);
  for (const turn of turns) expect(turn).toBeCloseTo(turns[0], 2);
});

test('mouse moves too small for one command add up, and a flick is kept whole', () => {
  const controls = createControls();
  let steps = 0;
  for (let move = 0; move < 100; move++) {
    controls.turnBy(0.3 * ANGLE_STEP, 0);
    steps += controls.takeCommand().yaw;
  }
  expect(steps).toBe(30);
  controls.turnBy(3, 0);
  expect(controls.takeCommand().yaw * ANGLE_STEP).toBeCloseTo(3, 3);
});

test('cheats typed within one tick all arrive, in order', () => {
  const controls = createControls();
  controls.cheat(1);
  controls.cheat(3);
  expect([1, 2, 3].map(() => controls.takeCommand().cheat)).toEqual([1, 3, 0]);
});
