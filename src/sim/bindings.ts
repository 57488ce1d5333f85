export type HeldAction =
  | 'forward'
  | 'back'
  | 'left'
  | 'right'
  | 'rise'
  | 'sink'
  | 'turnLeft'
  | 'turnRight'
  | 'turnUp'
  | 'turnDown'
  | 'rollLeft'
  | 'rollRight'
  | 'boost'
  | 'jump'
  | 'use'
  | 'levelling'
  | 'fire'
  | 'fireMissile'
  | 'throw'
  | 'nextWeapon'
  | 'lastWeapon'
  | 'weapon1'
  | 'weapon2'
  | 'weapon3'
  | 'weapon4'
  | 'weapon5'
  | 'weapon6';
/** A run can be resumed after `quit`, and not after `terminate`. */
export type TappedAction =
  | 'newGame'
  | 'pause'
  | 'resume'
  | 'quit'
  | 'terminate'
  | 'mouseNormal'
  | 'mouseInverted'
  | 'finer'
  | 'coarser'
  | 'map'
  | 'view1'
  | 'view2'
  | 'view3'
  | 'view4';

export type Action = HeldAction | TappedAction;

export interface Bindings {
  /** A profile keeps the player's changes under this. */
  id: string;
  /** In a game that has several sets of keys. */
  title?: string;
  /** A mouse that steers is captured, and turns the player. One that points stays free, and is aimed at. */
  mouse: 'steers' | 'points';
  /** Whether moving the mouse away looks down, until the player says otherwise. */
  startsInverted?: boolean;
  /** By position on the keyboard, as `event.code`. */
  held: Partial<Record<HeldAction, readonly string[]>>;
  /** By the character typed, as `event.key`. */
  tapped: Partial<Record<TappedAction, readonly string[]>>;
  /** For the actions that have no usual place on a gamepad. */
  pad?: Partial<Record<Action, readonly string[]>>;
  /** The game's own words for its actions, on the touch screen and in the settings. */
  labels?: Partial<Record<Action, string>>;
}
