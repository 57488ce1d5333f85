import type { Input } from '../input/inputs';
import { nearestWay, type Way } from '../input/nearest-way';

const FOCUSABLE = ':is(button, input, select, summary, a[href], [tabindex]):not(:disabled, [tabindex="-1"])';
/** Seconds before a direction that is held repeats, and between repeats. */
const REPEAT = { delay: 0.4, gap: 0.11 };

/** Works whatever menu or dialog is in front with a gamepad. It knows none of them by name. */
export interface PadMenus {
  press(input: Input): void;
  release(input: Input): void;
  /** Keeps the focus on something, and repeats a direction that is held. */
  frame(seconds: number): void;
}

const wayOf = (input: Input) =>
  input.match(/^Pad(?:LeftStick)?(Up|Left|Down|Right)$/)?.[1] as Way | undefined;
const frontDialog = () =>
  document.activeElement?.closest<HTMLDialogElement>('dialog[open]') ??
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
const boxOf = (control: Element) => (control.closest('label') ?? control).getBoundingClientRect();

function controlsInFront(): HTMLElement[] {
  const all = (frontDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE);
  return [...all].filter((control) => control.checkVisibility({ visibilityProperty: true }));
}

/** Tells whether the control is one that has steps. */
function step(control: Element, by: number, wraps = false): boolean {
  if (control instanceof HTMLSelectElement) {
    const next = control.selectedIndex + by;
    if (wraps || next in control.options) control.selectedIndex = next % control.length;
  } else if (control instanceof HTMLInputElement && ['range', 'number'].includes(control.type) && !wraps) {
    if (control.step === 'any')
      control.valueAsNumber += (by * (Number(control.max) - Number(control.min))) / 50;
    else control.stepUp(by);
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function move(way: Way): void {
  const focused = document.activeElement;
  if (!focused) return;
  if ((way === 'Left' || way === 'Right') && step(focused, way === 'Left' ? -1 : 1)) return;
  const others = controlsInFront().filter((control) => control !== focused);
  // What is scrolled out of sight lies behind its neighbours, so a list is gone through before it is left.
  const list = focused.closest('section, dialog');
  for (const group of [others.filter((control) => list?.contains(control)), others]) {
    const next = group[nearestWay(boxOf(focused), group.map(boxOf), way)];
    if (!next) continue;
    next.focus({ preventScroll: true });
    (next.closest('label') ?? next).scrollIntoView({ block: 'nearest' });
    return;
  }
}

function choose(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !step(focused, 1, true)) focused.click();
}

/** An end screen that is still fading in takes no clicks, so a button mashed in the fight does nothing. */
const isFadingIn = () => getComputedStyle(document.activeElement ?? document.body).pointerEvents === 'none';

function ensureFocus(): void {
  const focused = document.activeElement;
  if (focused?.matches(FOCUSABLE) && focused.checkVisibility()) return;
  const controls = controlsInFront();
  (controls.find((control) => control.matches('.main')) ?? controls[0])?.focus();
}

/** `goBack` leaves a screen that is no dialog. */
export function createPadMenus(goBack: () => void): PadMenus {
  let held: { input: Input; way: Way; wait: number } | undefined;
  return {
    press(input) {
      ensureFocus();
      if (isFadingIn()) return;
      const way = wayOf(input);
      const dialog = frontDialog();
      if (way) {
        held = { input, way, wait: REPEAT.delay };
        move(way);
      } else if (input === 'PadA' || (input === 'PadStart' && !dialog)) choose();
      else if (input !== 'PadB' && input !== 'PadStart') return;
      else if (!dialog) goBack();
      else if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
    },
    release(input) {
      if (held?.input === input) held = undefined;
    },
    frame(seconds) {
      ensureFocus();
      if (!held) return;
      held.wait -= seconds;
      if (held.wait > 0) return;
      held.wait = REPEAT.gap;
      move(held.way);
    },
  };
}
