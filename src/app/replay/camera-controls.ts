import { vec3, vector } from '../../math/vector';
import type { Level } from '../../sim/world';
import { element } from '../dom';
import type { FreeCamera } from './free-camera';

/** Each is a button, and a key by its position. */
const MOVES = {
  KeyW: 'Forward',
  KeyS: 'Back',
  KeyA: 'Left',
  KeyD: 'Right',
  KeyE: 'Up',
  KeyQ: 'Down',
  ArrowLeft: 'Look left',
  ArrowRight: 'Look right',
  ArrowUp: 'Look up',
  ArrowDown: 'Look down',
};
type Move = keyof typeof MOVES;

const HINT = 'Drag to look. W A S D fly, E and Q rise and sink, the arrows turn, and Shift hurries.';
/** Radians a second. */
const TURN_RATE = 1.5;
/** Radians for a drag across the shorter side of the screen. */
const DRAG_TURN = 2;
const HURRY = 3;
/** Seconds for which a button counts as held when a key or a gamepad presses it. */
const NUDGE = 0.2;

export interface CameraControls {
  buttons: HTMLElement;
  /** Passes on what has been asked for since the last frame. With no camera, it is forgotten. */
  steer(camera: FreeCamera | undefined, level: Level, seconds: number): void;
}

/** Keys pressed within `surface`, drags on its bare part, and a button for each move. */
export function createCameraControls(surface: HTMLElement): CameraControls {
  /** Seconds for which each move will go on. */
  const held = new Map<string, number>();
  const dragged = { x: 0, y: 0 };
  const thrust = vector();
  let drag: PointerEvent | undefined;
  let isHurrying = false;

  surface.onkeydown = (event) => {
    const { code, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    isHurrying = shiftKey;
    const isForSlider = code.startsWith('Arrow') && target instanceof HTMLInputElement;
    if (!(code in MOVES) || isForSlider || ctrlKey || metaKey || altKey) return;
    held.set(code, Infinity);
    event.preventDefault();
  };
  surface.onkeyup = ({ code, shiftKey }) => {
    isHurrying = shiftKey;
    held.delete(code);
  };
  // A key let go in another window is never heard of.
  surface.addEventListener('focusout', () => document.hasFocus() || held.clear());

  surface.onpointerdown = (event) => {
    if (event.target !== surface) return;
    drag = event;
    surface.setPointerCapture(event.pointerId);
  };
  surface.onpointermove = (event) => {
    if (event.pointerId !== drag?.pointerId) return;
    dragged.x += event.clientX - drag.clientX;
    dragged.y += event.clientY - drag.clientY;
    drag = event;
  };
  surface.onlostpointercapture = ({ pointerId }) => {
    if (pointerId === drag?.pointerId) drag = undefined;
  };

  function buttonFor([move, label]: [string, string]): HTMLElement {
    const button = element('button', { type: 'button' }, label);
    button.onpointerdown = ({ pointerId }) => {
      held.set(move, Infinity);
      button.setPointerCapture(pointerId);
    };
    button.onlostpointercapture = () => held.delete(move);
    button.onclick = ({ detail }) => detail === 0 && held.set(move, NUDGE);
    // A long press is for flying.
    button.oncontextmenu = (event) => event.preventDefault();
    return button;
  }

  const axis = (more: Move, less: Move) => Number(held.has(more)) - Number(held.has(less));

  return {
    buttons: element(
      'div',
      { className: 'moves glass', role: 'group', ariaLabel: 'Fly the camera' },
      ...Object.entries(MOVES).map(buttonFor),
      element('p', {}, HINT),
    ),
    steer(camera, level, seconds) {
      const perPixel = DRAG_TURN / Math.min(innerWidth, innerHeight);
      camera?.turn(
        axis('ArrowRight', 'ArrowLeft') * TURN_RATE * seconds + dragged.x * perPixel,
        axis('ArrowUp', 'ArrowDown') * TURN_RATE * seconds - dragged.y * perPixel,
      );
      vec3.set(thrust, axis('KeyA', 'KeyD'), axis('KeyE', 'KeyQ'), axis('KeyW', 'KeyS'));
      camera?.fly(level, vec3.scale(thrust, thrust, isHurrying ? HURRY : 1), seconds);
      dragged.x = dragged.y = 0;
      for (const [move, left] of held) {
        if (left > seconds) held.set(move, left - seconds);
        else held.delete(move);
      }
    },
  };
}
