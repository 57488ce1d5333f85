import type { ReadonlyVec3 } from '../math/vector';
import type { Command } from './command';
import type { PilotName, Setup } from './setup';
import type { World } from './world';

export type HeldAction = 'forward' | 'back' | 'turnLeft' | 'turnRight' | 'turnUp' | 'turnDown' | 'fire';
/** A run can be resumed after `quit`, and not after `terminate`. */
export type TappedAction = 'finer' | 'coarser' | 'newGame' | 'pause' | 'resume' | 'quit' | 'terminate';

export type Action = HeldAction | TappedAction;

export interface Bindings {
  /** A mouse that steers is captured, and turns the player. One that points stays free, and is aimed at. */
  mouse: 'steers' | 'points';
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

/** `Built` is plain data, so that a worker can build it and every run of the stage can share it. */
export interface Stage<Built = unknown, Of extends World = World> {
  build(reportProgress?: ReportProgress): Promise<Built>;
  populate(built: Built, setup: Setup): Of;
  tick(world: Of): void;
  /** Tells whether a point is inside the level, by a test that shares no code with the mover. */
  containment(built: Built): (point: ReadonlyVec3) => boolean;
}

export interface Game<Built = unknown, Of extends World = World> {
  id: string;
  /** The first is the default. */
  modes: readonly string[];
  bindings: Bindings;
  cheats: readonly Cheat<Of>[];
  stages: readonly Stage<Built, Of>[];
  createPilot(name: Exclude<PilotName, 'idle'>, world: Of, seed: number): Pilot;
}
