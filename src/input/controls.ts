import { lerp } from '../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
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
import type { HeldAction } from '../sim/game';

/** Radians a second. A key starts slowly, so that a tap makes a fine correction. */
const KEY_TURN = { slowest: 0.55, fastest: 2.3, rampSeconds: 0.45 };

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

/** Gathers what the player does between ticks, from any device, into commands. */
export interface Controls {
  /** Yaw, pitch and roll, in radians, that no tick has taken yet. The camera shows them at once. */
  readonly pendingTurn: ReadonlyVec3;
  /** Whether the mouse's up and down are swapped. */
  inverted: boolean;
  /** `source` names the key or button, as several may hold one action. */
  press(source: string, action: HeldAction): void;
  release(source: string): void;
  turnBy(yaw: number, pitch: number): void;
  /** Replaces the pending turn, for a pointer that says where to aim and not how far to move. */
  aim(yaw: number, pitch: number): void;
  cheat(code: number): void;
  /** Turns by the held keys for the length of a frame. */
  advance(seconds: number): void;
  takeCommand(): Command;
  /** Lets go of everything, as when the window loses focus. */
  reset(): void;
  hasUsed(action: HeldAction): boolean;
}

export function createControls(): Controls {
  const held = new Map<string, HeldAction>();
  // A press counts until the next tick even if it was released, so no tap is too short.
  const pressed = new Set<HeldAction>();
  const used = new Set<HeldAction>();
  const cheats: number[] = [];
  const pendingTurn = vector();
  let turningSeconds = 0;

  const isOn = (action: HeldAction) => pressed.has(action) || [...held.values()].includes(action);
  const axis = (more: HeldAction, less: HeldAction) => Number(isOn(more)) - Number(isOn(less));

  function addTurn(yaw: number, pitch: number, roll = 0): void {
    pendingTurn[0] += yaw;
    pendingTurn[1] += pitch;
    pendingTurn[2] += roll;
  }

  return {
    pendingTurn,
    inverted: false,
    press(source, action) {
      held.set(source, action);
      pressed.add(action);
      used.add(action);
      if (action.startsWith('turn')) used.add('turnRight');
    },
    release: (source) => held.delete(source),
    turnBy(yaw, pitch) {
      addTurn(yaw, pitch);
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
      turningSeconds = yaw || pitch || roll ? turningSeconds + seconds : 0;
    },
    takeCommand() {
      const command = {
        ...NO_COMMAND,
        yaw: angleSteps(pendingTurn[0]),
        pitch: angleSteps(pendingTurn[1]),
        roll: angleSteps(pendingTurn[2]),
        surge: thrustSteps(axis('forward', 'back')),
        sway: thrustSteps(axis('right', 'left')),
        heave: thrustSteps(axis('rise', 'sink')),
        buttons: BUTTONS.reduce((bits, [action, bit]) => (isOn(action) ? bits | bit : bits), 0),
        cheat: cheats.shift() ?? 0,
      };
      addTurn(-command.yaw * ANGLE_STEP, -command.pitch * ANGLE_STEP, -command.roll * ANGLE_STEP);
      pressed.clear();
      return command;
    },
    reset() {
      held.clear();
      pressed.clear();
      cheats.length = 0;
      vec3.zero(pendingTurn);
    },
    hasUsed: (action) => used.has(action),
  };
}
