import type { Motion } from '../../view/presentation';
import type { Settings } from './schema';

/** Each kind of motion follows the system, unless the player has set it. */
export function motionAllowed({ bob, shake, pulse }: Settings, systemWantsLess: boolean): Motion {
  const allows = (choice: Settings['bob']) => (choice === 'system' ? !systemWantsLess : choice === 'on');
  return { bob: allows(bob), shake: allows(shake), pulse: allows(pulse) };
}
