import type { Action, Bindings } from '../sim/bindings';
import { type ArcadeDeed, actionsOf } from './deeds';
import type { Input } from './inputs';

export const PRESETS = ['own', 'common'] as const;
export type Preset = (typeof PRESETS)[number];

/** What each action would like. An input goes to the first action here that the game has. */
type Wishes = Partial<Record<Action, readonly Input[]>>;

const COMMON_KEYS: Wishes = {
  forward: ['KeyW'],
  left: ['KeyA'],
  back: ['KeyS'],
  right: ['KeyD'],
  turnUp: ['KeyW', 'ArrowUp'],
  turnLeft: ['KeyA', 'ArrowLeft'],
  turnDown: ['KeyS', 'ArrowDown'],
  turnRight: ['KeyD', 'ArrowRight'],
  jump: ['Space'],
  rise: ['Space'],
  sink: ['KeyC'],
  use: ['KeyE'],
  rollLeft: ['KeyQ'],
  rollRight: ['KeyE'],
  boost: ['ShiftLeft', 'ShiftRight'],
  fire: ['Space', 'KeyF'],
  newGame: ['n'],
  // Neither stands beside W, where a slip would end the run.
  quit: ['backspace'],
  terminate: ['backspace'],
};

const MOUSE: Wishes = {
  fire: ['Mouse0'],
  fireMissile: ['Mouse2'],
  nextWeapon: ['WheelDown'],
  lastWeapon: ['WheelUp'],
};

const PAD: Wishes = {
  forward: ['PadLeftStickUp'],
  left: ['PadLeftStickLeft'],
  back: ['PadLeftStickDown'],
  right: ['PadLeftStickRight'],
  turnUp: ['PadRightStickUp', 'PadLeftStickUp'],
  turnLeft: ['PadRightStickLeft', 'PadLeftStickLeft'],
  turnDown: ['PadRightStickDown', 'PadLeftStickDown'],
  turnRight: ['PadRightStickRight', 'PadLeftStickRight'],
  fireMissile: ['PadLT'],
  boost: ['PadLT', 'PadL3'],
  rollLeft: ['PadLB'],
  rollRight: ['PadRB'],
  jump: ['PadA'],
  rise: ['PadRB', 'PadA'],
  sink: ['PadLB', 'PadB'],
  fire: ['PadRT', 'PadA'],
  use: ['PadX'],
  throw: ['PadX'],
  levelling: ['PadR3'],
  map: ['PadBack'],
  finer: ['PadUp'],
  coarser: ['PadDown'],
};

export const ARCADE_INPUTS: Record<ArcadeDeed, readonly Input[]> = {
  menu: ['escape', 'PadStart'],
  mute: ['v'],
  cheats: ['*'],
};

function grant(wishes: Wishes, actions: readonly Action[]): Wishes {
  const granted: Wishes = {};
  for (const [action, wanted] of Object.entries(wishes) as [Action, Input[]][]) {
    const taken = Object.values(granted).flat();
    if (actions.includes(action)) granted[action] = wanted.filter((input) => !taken.includes(input));
  }
  return granted;
}

/** Each of a game's actions, with its keys, mouse buttons and gamepad controls. */
export function presetInputs(bindings: Bindings, preset: Preset): [Action, Input[]][] {
  const actions = actionsOf(bindings);
  const common = preset === 'common' ? grant(COMMON_KEYS, actions) : {};
  const keys: Wishes = { ...bindings.held, ...bindings.tapped, ...common };
  const tables = [keys, grant(MOUSE, actions), grant({ ...bindings.pad, ...PAD }, actions)];
  return actions.map((action) => [action, tables.flatMap((table) => table[action] ?? [])]);
}
