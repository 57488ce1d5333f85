import type { GenericSchema } from 'valibot';
import type { ReadonlyVec3 } from '../math/vector';
import type { Bindings } from './bindings';
import type { Command } from './command';
import type { PilotName, Setup } from './setup';
import type { World } from './world';

export interface Cheat<Of extends World = World> {
  /** The character to type, unless the keys in force have taken it. */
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
export interface Stage<Built = unknown, Of extends World = World, Carried = unknown> {
  /** In place of the game's own. */
  bindings?: Bindings;
  build(reportProgress?: ReportProgress): Promise<Built>;
  /** Adds what only the screen needs, such as baked light. The command line skips this. */
  dress?(built: Built): Built;
  /** `carried` is from the stage before, if the run has played one. */
  populate(built: Built, setup: Setup, carried?: Carried): Of;
  tick(world: Of): void;
  /** What the player takes on to the next stage, as plain data. The score and the clock go on by themselves. */
  carry?(world: Of): Carried;
  /** Tells whether a point is inside the level, by a test that shares no code with the mover. */
  containment(built: Built): Containment<Of>['contains'];
}

/** A file that a player has brought. */
export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

/** What a player has brought to play in place of a game's own levels. */
export interface OpenedLevel {
  /** One file, or the two halves of a scan. */
  files: readonly OpenedFile[];
  /** For a scan: the intensities to keep, if not the first guess, and a voxel of the group to keep, if not the largest. */
  range?: { least: number; most: number };
  voxel?: number;
}

/** A mode in which the player says how many ducks there are. */
export interface Crowd {
  mode: string;
  usual: number;
  most: number;
}

export interface Game<Built = unknown, Of extends World = World, Carried = unknown> {
  id: string;
  /** The first is the default. */
  modes: readonly string[];
  crowd?: Crowd;
  bindings: Bindings;
  cheats: readonly Cheat<Of>[];
  stages: readonly Stage<Built, Of, Carried>[];
  /**
   * The stages of a level that a player has brought, which differ from the game's first only in `build`.
   * Reading the level may be left to that.
   */
  stagesIn?(level: OpenedLevel): readonly Stage<Built, Of, Carried>[];
  /** Checks what a checkpoint or a recording says was carried. Stored profiles hold this, so it may only widen. */
  kitSchema?: GenericSchema<unknown, Carried>;
  createPilot(name: Exclude<PilotName, 'idle'>, world: Of, seed: number): Pilot;
}
