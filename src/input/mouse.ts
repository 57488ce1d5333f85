import type { Bindings } from '../sim/bindings';
import type { Controls } from './controls';
import { inForce } from './in-force';
import type { Input } from './inputs';

const RADIANS_A_PIXEL = 0.0021;
/** A touchpad sends a stream of small turns of the wheel, which count as one in this many milliseconds. */
const NOTCH_MS = 150;

export interface Mouse {
  /** Whether it has ever been captured: if so, a click that fails to capture it should not start play. */
  readonly steers: boolean;
  isCaptured(): boolean;
  /** Asks for pointer lock, and tells whether play may start. A gamepad or a finger needs no lock. */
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
  let resting: PointerEvent | undefined;
  /** Whether we want the lock. Losing it then is the player's doing, and pauses. */
  let wanted = false;
  let answer: (captured: boolean) => void = () => {};

  const mouse = {
    steers: false,
    isCaptured,
    async capture() {
      wanted = true;
      if (isCaptured() || inForce.device !== 'keyboard') return true;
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
      if (resting && use() === 'points' && inForce.device === 'keyboard')
        onPoint(resting.clientX, resting.clientY);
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
  canvas.addEventListener('mousedown', ({ clientX, clientY }) => {
    if (use() === 'points') onPoint(clientX, clientY);
    else if (use()) mouse.capture();
  });
  addEventListener('pointermove', (event) => {
    if (event.pointerType === 'touch') return;
    resting = event;
    mouse.pointAgain();
  });
  return mouse;
}

export const wheelInput = ({ deltaY }: WheelEvent): Input => (deltaY > 0 ? 'WheelDown' : 'WheelUp');

/** A notch of the wheel is a press and a release. */
export function watchMouseButtons(
  canvas: HTMLElement,
  press: (input: Input) => void,
  release: (input: Input) => void,
): void {
  let lastNotch = -Infinity;
  // Pointer events tell only of the first button down and the last one up.
  canvas.addEventListener('mousedown', ({ button }) => press(`Mouse${button}`));
  addEventListener('mouseup', ({ button }) => release(`Mouse${button}`));
  // A side button would take the browser back a page.
  canvas.addEventListener('mouseup', (event) => event.preventDefault());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey || event.deltaY === 0 || event.timeStamp - lastNotch < NOTCH_MS) return;
      lastNotch = event.timeStamp;
      press(wheelInput(event));
      release(wheelInput(event));
    },
    { passive: true },
  );
}
