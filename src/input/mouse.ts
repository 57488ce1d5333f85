import type { Controls } from './controls';

const RADIANS_A_PIXEL = 0.0021;
const MAIN_BUTTON = 0;

export interface Mouse {
  /** Whether it has ever been captured: if so, a click that fails to capture it should not start play. */
  readonly steers: boolean;
  /** Asks for pointer lock, and tells whether the browser gave it. */
  capture(): Promise<boolean>;
  free(): void;
}

/** Steers and fires with the mouse while `isPlaying`. */
export function createMouse(
  canvas: HTMLCanvasElement,
  controls: Controls,
  { isPlaying, onLost }: { isPlaying(): boolean; onLost(): void },
): Mouse {
  const isCaptured = () => document.pointerLockElement === canvas;
  let firstMove = true;
  let freeing = false;

  const mouse = {
    steers: false,
    async capture() {
      if (isCaptured()) return true;
      if (!navigator.userActivation.isActive) return false;
      try {
        // Raw movement is refused on some systems.
        await canvas
          .requestPointerLock({ unadjustedMovement: true })
          ?.catch(() => canvas.requestPointerLock());
        return true;
      } catch {
        return false;
      }
    },
    free() {
      freeing = isCaptured();
      if (freeing) document.exitPointerLock();
    },
  };

  document.addEventListener('pointerlockchange', () => {
    firstMove = true;
    if (!isCaptured()) {
      if (!freeing) onLost();
      freeing = false;
    } else if (isPlaying()) mouse.steers = true;
    else mouse.free();
  });
  canvas.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (!isCaptured() || !isPlaying()) return;
    // The first move after a lock can be the whole jump to the middle of the screen.
    if (!firstMove) controls.turnBy(movementX * RADIANS_A_PIXEL, -movementY * RADIANS_A_PIXEL);
    firstMove = false;
  });
  canvas.addEventListener('pointerdown', ({ button }) => {
    if (!isPlaying() || button !== MAIN_BUTTON) return;
    controls.press('mouse', 'fire');
    mouse.capture();
  });
  addEventListener('pointerup', () => controls.release('mouse'));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  return mouse;
}
