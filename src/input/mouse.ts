import type { Bindings, HeldAction } from '../sim/game';
import type { Controls } from './controls';

const RADIANS_A_PIXEL = 0.0021;
/** By `event.button`. */
const BUTTON_ACTIONS: Partial<Record<number, HeldAction>> = { 0: 'fire', 2: 'fireMissile' };
/** A touchpad sends a stream of small turns of the wheel, which count as one in this many milliseconds. */
const NOTCH_MS = 150;

export interface Mouse {
  /** Whether it has ever been captured: if so, a click that fails to capture it should not start play. */
  readonly steers: boolean;
  isCaptured(): boolean;
  /** Asks for pointer lock, and tells whether the browser gave it. */
  capture(): Promise<boolean>;
  free(): void;
  /** Aims at wherever the pointer now rests, as play starts or resumes. */
  pointAgain(): void;
}

interface MouseUses {
  /** How the game uses the mouse, or nothing while no person is playing. */
  use(): Bindings['mouse'] | undefined;
  /** Is given a pixel of the page, in a game where the mouse points. */
  onPoint(x: number, y: number): void;
  onLost(): void;
}

export function createMouse(
  canvas: HTMLCanvasElement,
  controls: Controls,
  { use, onPoint, onLost }: MouseUses,
): Mouse {
  const isCaptured = () => document.pointerLockElement === canvas;
  let firstMove = true;
  let lastNotch = -Infinity;
  let resting: PointerEvent | undefined;
  /** Whether we want the lock. Losing it then is the player's doing, and pauses. */
  let wanted = false;
  let answer: (captured: boolean) => void = () => {};

  const mouse = {
    steers: false,
    isCaptured,
    async capture() {
      wanted = true;
      if (isCaptured()) return true;
      if (!navigator.userActivation.isActive) return false;
      return new Promise<boolean>((resolve) => {
        answer = resolve;
        // Raw movement is refused on some systems. Older browsers give no promise, and only the events.
        const request = canvas.requestPointerLock({ unadjustedMovement: true });
        if (request) request.catch(() => canvas.requestPointerLock()).catch(() => resolve(false));
        else document.addEventListener('pointerlockerror', () => resolve(false), { once: true });
      });
    },
    pointAgain() {
      if (resting && use() === 'points') onPoint(resting.clientX, resting.clientY);
    },
    free() {
      wanted = false;
      if (isCaptured()) document.exitPointerLock();
    },
  };

  document.addEventListener('pointerlockchange', () => {
    firstMove = true;
    answer(isCaptured());
    if (!wanted) mouse.free();
    else if (isCaptured()) mouse.steers = true;
    else onLost();
  });
  canvas.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (!isCaptured() || use() !== 'steers') return;
    // The first move after a lock can be the whole jump to the middle of the screen.
    if (!firstMove)
      controls.turnBy(
        movementX * RADIANS_A_PIXEL,
        (controls.inverted ? movementY : -movementY) * RADIANS_A_PIXEL,
      );
    firstMove = false;
  });
  // Pointer events tell only of the first button down and the last one up.
  canvas.addEventListener('mousedown', ({ button, clientX, clientY }) => {
    const action = BUTTON_ACTIONS[button];
    if (!use() || !action) return;
    controls.press(`mouse ${button}`, action);
    if (use() === 'points') onPoint(clientX, clientY);
    else mouse.capture();
  });
  addEventListener('pointermove', (event) => {
    resting = event;
    mouse.pointAgain();
  });
  addEventListener('mouseup', ({ button }) => controls.release(`mouse ${button}`));
  canvas.addEventListener(
    'wheel',
    ({ deltaY, timeStamp }) => {
      if (!use() || deltaY === 0 || timeStamp - lastNotch < NOTCH_MS) return;
      lastNotch = timeStamp;
      controls.press('wheel', deltaY > 0 ? 'nextWeapon' : 'lastWeapon');
      controls.release('wheel');
    },
    { passive: true },
  );
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  return mouse;
}
