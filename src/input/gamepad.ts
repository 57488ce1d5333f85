import type { Input } from './inputs';
import { stickPushes } from './sticks';

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');
const STICKS = ['LeftStick', 'RightStick'];
const WAYS = ['Up', 'Left', 'Down', 'Right'];
/** Shares of the travel. They differ, so that a trigger held on the edge does not chatter. */
const PRESS = { down: 0.4, up: 0.25 };

export type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

export interface PadListener {
  press(input: Input): void;
  release(input: Input): void;
  /** Is told on each frame how far a stick leans one way, and once that it has come to rest. */
  lean(input: Input, share: number): void;
}

export const isStick = (input: Input) => input.includes('Stick');

/** Gives a function to call on each frame. All the gamepads count as one. */
export function watchPads(listener: PadListener): (pads: readonly (Pad | null)[], deadZone: number) => void {
  const down = new Set<Input>();
  let before = new Map<Input, number>();

  return (pads, deadZone) => {
    if (before.size === 0 && !pads.some(Boolean)) return;
    const now = new Map<Input, number>();
    const note = (name: string, share = 0) => {
      if (share > (now.get(`Pad${name}`) ?? 0)) now.set(`Pad${name}`, share);
    };
    for (const pad of pads) {
      if (!pad) continue;
      for (const [index, name] of BUTTONS.entries()) note(name, pad.buttons[index]?.value);
      for (const [index, stick] of STICKS.entries()) {
        const pushes = stickPushes(pad.axes[2 * index] ?? 0, pad.axes[2 * index + 1] ?? 0, deadZone);
        for (const [way, name] of WAYS.entries()) note(stick + name, pushes[way]);
      }
    }
    for (const input of new Set([...before.keys(), ...now.keys()])) {
      const share = now.get(input) ?? 0;
      if (isStick(input)) listener.lean(input, share);
      if (share < PRESS.up && down.delete(input)) listener.release(input);
      if (share < PRESS.down || down.has(input)) continue;
      down.add(input);
      listener.press(input);
    }
    before = now;
  };
}
