import type { ReadonlyVec3 } from '../math/vector';
import type { Command } from './command';
import type { PilotName, Setup } from './setup';
import type { World } from './world';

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
  | 'fire'
  | 'nextWeapon'
  | 'lastWeapon'
  | 'weapon1'
  | 'weapon2'
  | 'weapon3';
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
  | 'view1'
  | 'view2'
  | 'view3'
  | 'view4';

export type Action = HeldAction | TappedAction;

export interface Bindings {
  /** A mouse that steers is captured, and turns the player. One that points stays free, and is aimed at. */
  mouse: 'steers' | 'points';
  /** Whether moving the mouse away looks down, until the player says otherwise. */
  startsInverted?: boolean;
  /** By position on the keyboard, as `event.code`. */
  held: Partial<Record<HeldAction, readonly string[]>>;
  /** By the character typed, as `event.key`. */
  tapped: Partial<Record<TappedAction, readonly string[]>>;
}

export interface Cheat<Of extends World = World> {
  /** The character to type. */
  key: string;
  label: string;
  apply(world: Of): void;
}

/** Plays through commands alone, and never writes to the world. */
export type Pilot = () => Command;

export type ReportProgress = (share: number, step: string) => void;

interface Containment<Of extends World> {
  contains(point: ReadonlyVec3, world: Of): boolean;
}

/** `Built` is plain data, so that a worker can build it and every run of the stage can share it. */
export interface Stage<Built = unknown, Of extends World = World> {
  build(reportProgress?: ReportProgress): Promise<Built>;
  populate(built: Built, setup: Setup): Of;
  tick(world: Of): void;
  /** Tells whether a point is inside the level, by a test that shares no code with the mover. */
  containment(built: Built): Containment<Of>['contains'];
}

/** A mode in which the player says how many ducks there are. */
export interface Crowd {
  mode: string;
  usual: number;
  most: number;
}

export interface Game<Built = unknown, Of extends World = World> {
  id: string;
  /** The first is the default. */
  modes: readonly string[];
  crowd?: Crowd;
  bindings: Bindings;
  cheats: readonly Cheat<Of>[];
  stages: readonly Stage<Built, Of>[];
  createPilot(name: Exclude<PilotName, 'idle'>, world: Of, seed: number): Pilot;
}
