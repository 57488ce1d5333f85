import { clamp, lerp } from '../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { HeldAction } from '../sim/bindings';
import {
  ANGLE_STEP,
  angleSteps,
  BOOST_BUTTON,
  type Command,
  FIRE_BUTTON,
  JUMP_BUTTON,
  LAST_WEAPON_BUTTON,
  LEVELLING_BUTTON,
  MISSILE_BUTTON,
  NEXT_WEAPON_BUTTON,
  NO_COMMAND,
  THROW_BUTTON,
  thrustSteps,
  USE_BUTTON,
  WEAPON_BUTTONS,
} from '../sim/command';

/** Radians a second. A key starts slowly, so that a tap makes a fine correction. */
const KEY_TURN = { slowest: 0.55, fastest: 2.3, rampSeconds: 0.45 };
/** Radians a second, at a full push. */
const STICK_TURN = 2.6;
/** The push at which a stick counts as holding a button. */
const FIRM_PUSH = 0.5;

const BUTTONS: readonly (readonly [HeldAction, number])[] = [
  ['fire', FIRE_BUTTON],
  ['nextWeapon', NEXT_WEAPON_BUTTON],
  ['lastWeapon', LAST_WEAPON_BUTTON],
  ['weapon1', WEAPON_BUTTONS[0]],
  ['weapon2', WEAPON_BUTTONS[1]],
  ['weapon3', WEAPON_BUTTONS[2]],
  ['weapon4', WEAPON_BUTTONS[3]],
  ['weapon5', WEAPON_BUTTONS[4]],
  ['weapon6', WEAPON_BUTTONS[5]],
  ['fireMissile', MISSILE_BUTTON],
  ['throw', THROW_BUTTON],
  ['boost', BOOST_BUTTON],
  ['jump', JUMP_BUTTON],
  ['use', USE_BUTTON],
  ['levelling', LEVELLING_BUTTON],
];

export interface Feel {
  /** Multiplies the turns of a mouse, a finger and a stick. */
  sensitivity: number;
  fire: 'hold' | 'toggle';
}

/** Gathers what the player does between ticks, from any device, into commands. */
export interface Controls {
  /** Yaw, pitch and roll, in radians, that no tick has taken yet. The camera shows them at once. */
  readonly pendingTurn: ReadonlyVec3;
  /** Whether the mouse's up and down are swapped. */
  inverted: boolean;
  /** `source` names the key or button, as several may hold one action. */
  press(source: string, action: HeldAction): void;
  release(source: string): void;
  /** Holds an action by a share, from 0 to 1, until the same source says otherwise. */
  lean(source: string, action: HeldAction, share: number): void;
  turnBy(yaw: number, pitch: number): void;
  /** Replaces the pending turn, for a pointer that says where to aim and not how far to move. */
  aim(yaw: number, pitch: number): void;
  cheat(code: number): void;
  /** Turns by the held keys and sticks for the length of a frame. */
  advance(seconds: number): void;
  takeCommand(): Command;
  /** Lets go of everything, as when the window loses focus. */
  reset(): void;
  hasUsed(action: HeldAction): boolean;
}

/** `feel` is read afresh on each use. */
export function createControls(feel: Readonly<Feel> = { sensitivity: 1, fire: 'hold' }): Controls {
  const leaning = new Map<string, { action: HeldAction; share: number }>();
  const held = new Map<string, HeldAction>();
  // A press counts until the next tick even if it was released, so no tap is too short.
  const pressed = new Set<HeldAction>();
  const used = new Set<HeldAction>();
  const cheats: number[] = [];
  const pendingTurn = vector();
  let turningSeconds = 0;
  let isFireLatched = false;

  const isOn = (action: HeldAction) => pressed.has(action) || [...held.values()].includes(action);
  const axis = (more: HeldAction, less: HeldAction) => Number(isOn(more)) - Number(isOn(less));
  const lean = (more: HeldAction, less: HeldAction) => pushOf(more) - pushOf(less);
  const thrust = (more: HeldAction, less: HeldAction) =>
    thrustSteps(clamp(axis(more, less) + lean(more, less), -1, 1));
  const isButtonDown = (action: HeldAction) =>
    (action === 'fire' && feel.fire === 'toggle' ? isFireLatched : isOn(action)) ||
    pushOf(action) > FIRM_PUSH;

  function pushOf(wanted: HeldAction): number {
    let most = 0;
    for (const { action, share } of leaning.values()) if (action === wanted) most = Math.max(most, share);
    return most;
  }

  function noteUse(action: HeldAction): void {
    used.add(action);
    if (action.startsWith('turn')) used.add('turnRight');
  }

  function addTurn(yaw: number, pitch: number, roll = 0): void {
    pendingTurn[0] += yaw;
    pendingTurn[1] += pitch;
    pendingTurn[2] += roll;
  }

  return {
    pendingTurn,
    inverted: false,
    press(source, action) {
      if (action === 'fire' && !held.has(source)) isFireLatched = !isFireLatched;
      held.set(source, action);
      pressed.add(action);
      noteUse(action);
    },
    release: (source) => held.delete(source),
    lean(source, action, share) {
      if (share > 0) leaning.set(source, { action, share });
      else leaning.delete(source);
      if (share > FIRM_PUSH / 2) noteUse(action);
    },
    turnBy(yaw, pitch) {
      addTurn(yaw * feel.sensitivity, pitch * feel.sensitivity);
      used.add('turnRight');
    },
    aim(yaw, pitch) {
      vec3.set(pendingTurn, yaw, pitch, 0);
      used.add('turnRight');
    },
    cheat: (code) => cheats.push(code),
    advance(seconds) {
      const yaw = axis('turnRight', 'turnLeft');
      const pitch = axis('turnUp', 'turnDown');
      const roll = axis('rollRight', 'rollLeft');
      const ramp = Math.min(1, (turningSeconds + seconds / 2) / KEY_TURN.rampSeconds);
      const angle = lerp(KEY_TURN.slowest, KEY_TURN.fastest, ramp) * seconds;
      addTurn(yaw * angle, pitch * angle, roll * angle);
      const swing = STICK_TURN * feel.sensitivity * seconds;
      addTurn(
        swing * lean('turnRight', 'turnLeft'),
        swing * lean('turnUp', 'turnDown'),
        swing * lean('rollRight', 'rollLeft'),
      );
      turningSeconds = yaw || pitch || roll ? turningSeconds + seconds : 0;
    },
    takeCommand() {
      const command = {
        ...NO_COMMAND,
        yaw: angleSteps(pendingTurn[0]),
        pitch: angleSteps(pendingTurn[1]),
        roll: angleSteps(pendingTurn[2]),
        surge: thrust('forward', 'back'),
        sway: thrust('right', 'left'),
        heave: thrust('rise', 'sink'),
        buttons: BUTTONS.reduce((bits, [action, bit]) => (isButtonDown(action) ? bits | bit : bits), 0),
        cheat: cheats.shift() ?? 0,
      };
      addTurn(-command.yaw * ANGLE_STEP, -command.pitch * ANGLE_STEP, -command.roll * ANGLE_STEP);
      pressed.clear();
      return command;
    },
    reset() {
      held.clear();
      leaning.clear();
      isFireLatched = false;
      pressed.clear();
      cheats.length = 0;
      vec3.zero(pendingTurn);
    },
    hasUsed: (action) => used.has(action),
  };
}
