import { vector } from '../../math/vector';
import type { Eye } from '../../view/eye';
import type { Drag, Pointer } from '../editor';
import type { History } from './history';
import type { Orbit } from './orbit';

/** By position: right, up and ahead for the target, and then right and down for a turn. */
const CAMERA_KEYS: Record<string, readonly number[]> = {
  KeyA: [-1, 0, 0, 0, 0],
  KeyD: [1, 0, 0, 0, 0],
  KeyE: [0, 1, 0, 0, 0],
  KeyQ: [0, -1, 0, 0, 0],
  KeyW: [0, 0, 1, 0, 0],
  KeyS: [0, 0, -1, 0, 0],
  ArrowLeft: [0, 0, 0, -1, 0],
  ArrowRight: [0, 0, 0, 1, 0],
  ArrowUp: [0, 0, 0, 0, -1],
  ArrowDown: [0, 0, 0, 0, 1],
};
const TURN_PIXELS_A_SECOND = 260;
const ZOOM_A_PIXEL = 0.0015;
/** What a click that ends within its frame counts for. */
const CLICK_SECONDS = 1 / 30;

/** The mouse and the held keys over the picture. */
export interface Viewport {
  pointer(): Pointer | undefined;
  /** Tells whether the key is one that moves the camera. */
  hold(code: string): boolean;
  /** Drops the drag and all that it did, and tells whether there was one. */
  cancel(): boolean;
  /** Does what a click in the middle of the picture does. */
  clickMiddle(shift: boolean): void;
  advance(seconds: number): void;
}

interface Parts {
  canvas: HTMLCanvasElement;
  eye: Eye;
  orbit: Orbit;
  history: History<unknown, unknown>;
  press(pointer: Pointer): Drag | undefined;
}

export function createViewport({ canvas, eye, orbit, history, press }: Parts): Viewport {
  const held = new Set<string>();
  let mouse: Omit<Pointer, 'from' | 'direction'> | undefined;
  let drag: Drag | undefined;
  let dragged = false;
  let steering: 'turn' | 'pan' | undefined;

  const aim = (at: NonNullable<typeof mouse>): Pointer => ({
    ...at,
    from: eye.position,
    direction: eye.directionThrough(vector(), at.x, at.y),
  });

  function follow({ clientX: x, clientY: y, shiftKey, ctrlKey, metaKey }: PointerEvent): Pointer {
    if (steering && mouse) orbit[steering](x - mouse.x, y - mouse.y);
    mouse = { x, y, shift: shiftKey, ctrl: ctrlKey || metaKey };
    return aim(mouse);
  }

  function grab(pointer: Pointer): void {
    history.beginGesture();
    drag = press(pointer);
    dragged = false;
    if (!drag) history.endGesture();
  }

  function release(pointer: Pointer): void {
    drag?.(pointer, dragged ? 0 : CLICK_SECONDS);
    drag = undefined;
    steering = undefined;
    history.endGesture();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (drag || !event.isPrimary) return;
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    const pointer = follow(event);
    if (event.button === 0 && !event.altKey) grab(pointer);
    if (!drag) steering = event.button === 1 || event.shiftKey ? 'pan' : 'turn';
  });
  canvas.addEventListener('pointermove', (event) => event.isPrimary && follow(event));
  canvas.addEventListener('pointerup', (event) => event.isPrimary && release(follow(event)));
  canvas.addEventListener('pointercancel', () => mouse && release(aim(mouse)));
  canvas.addEventListener('pointerleave', () => {
    if (!drag && !steering) mouse = undefined;
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // What is under the mouse stays under it.
      const [right, down] = [event.clientX - innerWidth / 2, event.clientY - innerHeight / 2];
      orbit.pan(-right, -down);
      orbit.zoom(Math.exp(event.deltaY * ZOOM_A_PIXEL));
      orbit.pan(right, down);
    },
    { passive: false },
  );
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  return {
    pointer: () => (mouse && !steering ? aim(mouse) : undefined),
    hold(code) {
      if (code in CAMERA_KEYS) held.add(code);
      return code in CAMERA_KEYS;
    },
    cancel() {
      if (!drag) return false;
      drag = undefined;
      history.cancelGesture();
      return true;
    },
    clickMiddle(shift) {
      if (drag) return;
      mouse = { x: innerWidth / 2, y: innerHeight / 2, shift, ctrl: false };
      grab(aim(mouse));
      release(aim(mouse));
    },
    advance(seconds) {
      for (const code of held) {
        const [right, up, ahead, across, down] = CAMERA_KEYS[code].map((way) => way * seconds);
        orbit.travel(right, up, ahead);
        orbit.turn(across * TURN_PIXELS_A_SECOND, down * TURN_PIXELS_A_SECOND);
      }
      orbit.place(eye);
      if (!drag || !mouse) return;
      drag(aim(mouse), seconds);
      dragged = true;
    },
  };
}
