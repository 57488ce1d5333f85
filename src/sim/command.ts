import { TAU } from '../math/trig';

/** One tick of a player's wishes, in whole numbers so that a recording holds it exactly. */
export interface Command {
  /** Turns to the right, upward and clockwise, in steps of `ANGLE_STEP`. */
  yaw: number;
  pitch: number;
  roll: number;
  /** Thrust forward, to the right and upward, from `-FULL_THRUST` to `FULL_THRUST`. */
  surge: number;
  sway: number;
  heave: number;
  /** A bit for each button held. */
  buttons: number;
  /** 0, `TOGGLE_CHEATS`, or `FIRST_CHEAT` plus a place in the game's list of cheats. */
  cheat: number;
}

/** Radians. */
export const ANGLE_STEP = TAU / 65_536;
export const FULL_THRUST = 127;
export const FIRE_BUTTON = 1;
export const NEXT_WEAPON_BUTTON = 2;
export const LAST_WEAPON_BUTTON = 4;
/** One for each weapon, in order. */
export const WEAPON_BUTTONS = [8, 16, 32, 64, 128, 256];
export const MISSILE_BUTTON = 512;
export const THROW_BUTTON = 1024;
export const BOOST_BUTTON = 2048;
export const JUMP_BUTTON = 4096;
export const USE_BUTTON = 8192;
export const LEVELLING_BUTTON = 16_384;
export const ALL_BUTTONS = 32_767;
export const TOGGLE_CHEATS = 1;
export const FIRST_CHEAT = 2;

export const NO_COMMAND: Readonly<Command> = {
  yaw: 0,
  pitch: 0,
  roll: 0,
  surge: 0,
  sway: 0,
  heave: 0,
  buttons: 0,
  cheat: 0,
};

// `| 0` turns -0, which a recording would not keep, into 0.
export function angleSteps(radians: number): number {
  return Math.round(radians / ANGLE_STEP) | 0;
}

export function thrustSteps(share: number): number {
  return Math.round(share * FULL_THRUST) | 0;
}
