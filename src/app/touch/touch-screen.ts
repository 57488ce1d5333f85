import type { Controls } from '../../input/controls';
import { isHeld, labelOf } from '../../input/deeds';
import { stickPushes } from '../../input/sticks';
import { type ThumbAction, touchLayout } from '../../input/touch-layout';
import type { Action, Bindings, HeldAction, TappedAction } from '../../sim/bindings';
import { element } from '../dom';
import type { Flow } from '../flow';
import { followFingers, type Grip } from './fingers';
import { icon } from './icons';
import './touch.css';

const RADIANS_A_PIXEL = 0.0055;
const STICK_DEAD_ZONE = 0.1;
/** The share of the stick's width that its knob may move from the middle. */
const STICK_TRAVEL = 0.36;
/** The fire button, and two arcs around it: which arc, and degrees up from the left. */
const SEATS = [
  [0, 0],
  [1, -6],
  [1, 42],
  [1, 90],
  [2, -3],
  [2, 28],
  [2, 59],
  [2, 90],
];

/** Puts a stick and buttons over the game. Gives a function that lays them out for the keys in force. */
export function createTouchScreen(
  flow: Flow,
  canvas: HTMLElement,
  controls: Controls,
  act: (action: TappedAction) => void,
): () => void {
  const layer = element('div', { id: 'touch', role: 'group', ariaLabel: 'Touch controls' });
  const answer = followFingers();
  let shown: Bindings | undefined;

  const look: Grip['move'] = (_x, _y, right, down) => {
    if (flow.isSteering() && (right || down))
      controls.turnBy(right * RADIANS_A_PIXEL, -down * RADIANS_A_PIXEL);
  };

  function hold(source: string, action: HeldAction, move?: Grip['move']): Grip {
    controls.press(source, action);
    return { move, lift: () => controls.release(source) };
  }

  function button(className: string, ...face: (Node | string)[]): HTMLElement {
    return element('button', { className, tabIndex: -1 }, ...face);
  }

  function stick(actions: readonly HeldAction[]): HTMLElement {
    const ring = element('div', { className: 'stick', role: 'img', ariaLabel: 'Stick' });
    answer(ring, (source) => {
      const { left, top, width } = ring.getBoundingClientRect();
      const share = (offset: number) => (offset / width - 0.5) / STICK_TRAVEL;
      function push(x: number, y: number): void {
        const pushes = stickPushes(x, y, STICK_DEAD_ZONE);
        for (const [way, action] of actions.entries()) controls.lean(`${source} ${way}`, action, pushes[way]);
        const reach = (STICK_TRAVEL * width) / Math.max(1, Math.hypot(x, y));
        ring.style.setProperty('--knob', `${x * reach}px ${y * reach}px`);
      }
      return { move: (x, y) => push(share(x - left), share(y - top)), lift: () => push(0, 0) };
    });
    return ring;
  }

  /** The thumb that holds one of these can still aim, by dragging. */
  function thumbButton(bindings: Bindings, action: ThumbAction, seat: number): HTMLElement {
    const made = button(`thumb ${action}`, icon(action), labelOf(bindings, action));
    made.style.setProperty('--arc', `${SEATS[seat][0]}`);
    made.style.setProperty('--angle', `${SEATS[seat][1]}deg`);
    answer(made, (source) => hold(source, action, look));
    return made;
  }

  function tray(bindings: Bindings, actions: readonly Action[]): HTMLElement[] {
    const more = Object.assign(button('more', icon('more'), 'More'), { ariaExpanded: 'false' });
    const toggle = () => {
      more.ariaExpanded = String(more.ariaExpanded === 'false');
    };
    answer(more, () => ({ lift: toggle }));
    const choices = actions.map((action) => {
      const made = button('', labelOf(bindings, action));
      answer(made, (source) => ({
        lift() {
          if (isHeld(bindings, action)) hold(source, action).lift?.();
          else act(action as TappedAction);
          toggle();
        },
      }));
      return made;
    });
    return [more, element('div', { className: 'tray' }, ...choices)];
  }

  function layOut(bindings: Bindings): HTMLElement[] {
    const layout = touchLayout(bindings);
    const pause = button('pause', icon('pause'), 'Pause');
    answer(pause, () => ({ lift: flow.pause }));
    return [
      ...(layout.stick.length > 0 ? [stick(layout.stick)] : []),
      ...layout.buttons.map((action, seat) => thumbButton(bindings, action, seat)),
      // A game with a pause of its own has a button for it already.
      ...(bindings.tapped.pause ? [] : [pause]),
      ...(layout.tray.length > 0 ? tray(bindings, layout.tray) : []),
    ];
  }

  answer(canvas, (source) => {
    if (!flow.isSteering()) return undefined;
    return shown?.mouse === 'points' ? hold(source, 'fire', flow.pointAt) : { move: look };
  });
  canvas.after(layer);

  return () => {
    const bindings = flow.bindings();
    layer.classList.toggle('watching', !flow.isSteering());
    if (bindings && bindings !== shown) layer.replaceChildren(...layOut(bindings));
    shown = bindings;
  };
}
