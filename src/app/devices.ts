import { inForce, noteDevice, onNamesChange, putInForce } from '../input/in-force';
import { learnKey } from '../input/keys';
import { byId } from './dom';
import type { PlayerProfile } from './profile';
import './devices.css';

/** Pixels in one move. A mouse on a desk that is knocked moves less. */
const LEAST_MOVE = 3;

/** Keeps the player's bindings in force, and notes which device they last used. */
export function followPlayer(profile: PlayerProfile): void {
  const adopt = () => putInForce({ choices: profile.read().bindings ?? {} });
  onNamesChange(() => {
    document.body.dataset.device = inForce.device;
  });
  profile.onChange(adopt);
  adopt();
  if (matchMedia('(hover: none) and (pointer: coarse)').matches) noteDevice('touch');

  const first = { capture: true, passive: true };
  let isFinger = false;
  addEventListener(
    'pointerdown',
    ({ pointerType, target }) => {
      isFinger = pointerType === 'touch';
      if (!isFinger) noteDevice('keyboard');
      else if (target === byId('game')) noteDevice('touch');
    },
    first,
  );
  // New names move a menu's buttons, so there a finger counts only once its tap has landed.
  addEventListener('click', ({ detail }) => isFinger && detail > 0 && noteDevice('touch'), first);
  addEventListener(
    'pointermove',
    ({ pointerType, movementX, movementY }) =>
      pointerType === 'mouse' && Math.hypot(movementX, movementY) >= LEAST_MOVE && noteDevice('keyboard'),
    first,
  );
  addEventListener(
    'keydown',
    (event) => {
      // A form that fills itself in sends this with no key.
      if (!event.code) return;
      noteDevice('keyboard');
      if (!event.ctrlKey && !event.altKey) learnKey(event);
    },
    first,
  );
}
