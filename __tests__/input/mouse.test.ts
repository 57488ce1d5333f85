import { createControls } from '../../src/input/controls';
import { noteDevice } from '../../src/input/in-force';
import { createMouse } from '../../src/input/mouse';

/** A page whose browser gives or refuses pointer lock as it is told to. */
function desk() {
  const [window, document, canvas] = [0, 1, 2].map(() => new EventTarget());
  const browser = { refuses: false };
  const lock = (element) => {
    document.pointerLockElement = element;
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  canvas.requestPointerLock = async () =>
    browser.refuses ? Promise.reject(new Error('Too soon')) : lock(canvas);
  Object.assign(globalThis, { document, addEventListener: window.addEventListener.bind(window) });
  Object.defineProperty(globalThis, 'navigator', {
    value: { userActivation: { isActive: true } },
    configurable: true,
  });
  const controls = createControls();
  const onLost = jest.fn();
  const mouse = createMouse(canvas, controls, { use: () => 'steers', onLost });
  const move = (movementX, movementY = 0) =>
    canvas.dispatchEvent(Object.assign(new Event('mousemove'), { movementX, movementY }));
  return { browser, controls, mouse, move, onLost, pressEscape: () => lock(null) };
}

afterEach(() => noteDevice('keyboard'));

test('a jump of 1,500 pixels as the lock starts is dropped, and a flick as big later is kept whole', async () => {
  const { controls, mouse, move } = desk();
  await mouse.capture();
  move(1500);
  expect(controls.pendingTurn[0]).toBe(0);
  move(1);
  const onePixel = controls.pendingTurn[0];
  move(1500);
  expect(controls.pendingTurn[0] / onePixel).toBeCloseTo(1501, 1);
});

test('after Esc, a lock that is refused says so without an error, and the next click works', async () => {
  const { browser, mouse, onLost, pressEscape } = desk();
  await mouse.capture();
  pressEscape();
  expect(onLost).toHaveBeenCalledTimes(1);
  browser.refuses = true;
  expect(await mouse.capture()).toBe(false);
  browser.refuses = false;
  expect(await mouse.capture()).toBe(true);
});

test.each(['pad', 'touch'])('play by %s starts without taking the mouse', async (device) => {
  const { mouse } = desk();
  noteDevice(device);
  expect([await mouse.capture(), mouse.isCaptured()]).toEqual([true, false]);
});

test.each([
  [false, 1],
  [true, -1],
])('with inversion %s, moving the mouse away pitches by the sign %i', async (inverted, sign) => {
  const { controls, mouse, move } = desk();
  controls.inverted = inverted;
  await mouse.capture();
  move(0);
  move(0, -10);
  expect(Math.sign(controls.pendingTurn[1])).toBe(sign);
});
