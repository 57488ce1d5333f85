import { createTicker } from '../../src/app/ticker';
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

test.each([30, 60, 144, 240])(
  'at %i Hz, each of twenty taps between two frames fires for one tick',
  (rate) => {
    const controls = createControls();
    const ticker = createTicker();
    let firing = 0;
    for (let frame = 0; frame < 10 * rate; frame++) {
      if (frame % (rate / 2) === 1) {
        controls.press('Space', 'fire');
        controls.release('Space');
      }
      controls.advance(1 / rate);
      for (let due = ticker.ticksDue(1 / rate); due > 0; due--) firing += controls.takeCommand().buttons;
    }
    expect(firing).toBe(20 * FIRE_BUTTON);
  },
);

test('a stick gives thrust and turning in proportion, and with a key no more than full thrust', () => {
  const [half, full] = [0.5, 1].map((share) => {
    const controls = createControls();
    controls.lean('left stick', 'forward', share);
    controls.lean('right stick', 'turnLeft', share);
    controls.advance(0.1);
    const command = controls.takeCommand();
    controls.press('KeyW', 'forward');
    expect(controls.takeCommand().surge).toBe(FULL_THRUST);
    return command;
  });
  expect([half.surge, full.surge]).toEqual([64, FULL_THRUST]);
  expect(full.yaw).toBeLessThan(0);
  expect(half.yaw / full.yaw).toBeCloseTo(0.5, 2);
});

test('sensitivity multiplies the mouse and the sticks, and takes effect at once', () => {
  const feel = { sensitivity: 1, fire: 'hold' };
  const controls = createControls(feel);
  const [usual, tripled] = [1, 3].map((sensitivity) => {
    feel.sensitivity = sensitivity;
    controls.turnBy(0.1, 0);
    controls.lean('stick', 'turnUp', 1);
    controls.advance(0.1);
    return controls.takeCommand();
  });
  expect(tripled.yaw / usual.yaw).toBeCloseTo(3, 2);
  expect(tripled.pitch / usual.pitch).toBeCloseTo(3, 2);
});

test('toggled fire lasts from one press to the next, however a held key repeats', () => {
  const controls = createControls({ sensitivity: 1, fire: 'toggle' });
  const firingAfter = (repeats) => {
    for (let repeat = 0; repeat < repeats; repeat++) controls.press('Space', 'fire');
    controls.release('Space');
    return [controls.takeCommand().buttons, controls.takeCommand().buttons];
  };
  expect(firingAfter(4)).toEqual([FIRE_BUTTON, FIRE_BUTTON]);
  expect(firingAfter(1)).toEqual([0, 0]);
});

test('after focus is lost, no key, stick or toggled trigger is still held', () => {
  const controls = createControls({ sensitivity: 1, fire: 'toggle' });
  controls.press('KeyW', 'forward');
  controls.press('Space', 'fire');
  controls.lean('stick', 'turnLeft', 1);
  controls.reset();
  controls.advance(0.1);
  expect(controls.takeCommand()).toEqual(NO_COMMAND);
});
