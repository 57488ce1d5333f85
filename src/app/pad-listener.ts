import { isAmong, isHeld, TURNS } from '../input/deeds';
import { isStick, watchPads } from '../input/gamepad';
import { inForce, noteDevice, schemeFor } from '../input/in-force';
import type { Input } from '../input/inputs';
import { deedOf } from '../input/scheme';
import type { Hardware } from './cabinet';
import type { Flow } from './flow';
import { createPadMenus } from './pad-menus';
import { currentState, isCovered } from './screens';

/** Goes to the window before a press is used, with the input as its detail. Cancel it to keep the press. */
export const PAD_PRESS = 'padpress';
/** A sight that crosses a still screen needs less speed than a ship that turns about. */
const POINTING_SPEED = 0.5;
/** The push, past the dead zone, at which hints begin to speak of the gamepad. */
const DELIBERATE = 0.1;

interface Moves {
  /** Does what an input is bound to. */
  obey(input: Input): void;
  isMenuButton(input: Input): boolean;
  goBack(): void;
}

/** A gamepad sends no events, so this gives a function to call on each frame. */
export function listenToPads(
  flow: Flow,
  { controls, settings }: Hardware,
  { obey, isMenuButton, goBack }: Moves,
): (seconds: number) => void {
  const menus = createPadMenus(() => currentState() !== 'workshop' && goBack());
  const isInMenu = () => currentState() !== 'playing' || isCovered();

  function heldBy(input: Input) {
    const bindings = flow.bindings();
    const deed = bindings && deedOf(schemeFor(bindings), input);
    return bindings && deed && isHeld(bindings, deed) ? deed : undefined;
  }

  const poll = watchPads({
    press(input) {
      noteDevice('pad');
      if (!dispatchEvent(new CustomEvent(PAD_PRESS, { detail: input, cancelable: true }))) return;
      if (currentState() === 'paused' && !isCovered() && isMenuButton(input)) flow.resume();
      else if (isInMenu()) menus.press(input);
      else if (!isStick(input) || !heldBy(input)) obey(input);
    },
    release(input) {
      menus.release(input);
      if (!isStick(input)) controls.release(input);
    },
    lean(input, share) {
      if (share > DELIBERATE) noteDevice('pad');
      let action = heldBy(input);
      if (!action || !flow.isSteering()) return;
      if (settings.now.invertStick && action === 'turnUp') action = 'turnDown';
      else if (settings.now.invertStick && action === 'turnDown') action = 'turnUp';
      const isPointing = flow.bindings()?.mouse === 'points' && isAmong(TURNS, action);
      controls.lean(input, action, isPointing ? POINTING_SPEED * share : share);
    },
  });
  addEventListener('gamepaddisconnected', () => inForce.device === 'pad' && flow.pause());

  return (seconds) => {
    // The function is missing on plain http in some browsers.
    poll(navigator.getGamepads?.() ?? [], settings.now.deadZone);
    if (inForce.device === 'pad' && isInMenu()) menus.frame(seconds);
  };
}
