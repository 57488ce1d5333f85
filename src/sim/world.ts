import { createWorld as createEntityWorld } from 'bitecs';
import { type Components, createComponents } from '../../components';
import type { Side } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import { type Random, seededRandom } from '../math/random';
import type { ReadonlyVec3, Vec3 } from '../math/vector';
import type { Cells } from '../space/cells';
import { createOctree, type Octree } from '../space/octree';
import type { Space } from '../space/space';
import { type Command, NO_COMMAND } from './command';
import type { GameEvent } from './events';

export type Outcome = 'running' | 'won' | 'lost';

/** Ground and water under an open sky. */
export interface Land {
  heightAt(x: number, z: number): number;
  waterLevel: number;
  /** Flocks stay over this disc round the origin, and under this height. */
  flockRadius: number;
  ceiling: number;
}

/** What the shared systems know of where play happens. */
export interface Level {
  space: Space;
  /** Without cells, minds head straight for their goals and never sleep. */
  cells?: Cells;
  /** How far along a ray it meets the true shape of a thing with `shapeReach`, or Infinity. */
  rayHitsShape?(entity: Entity, from: ReadonlyVec3, direction: ReadonlyVec3): number;
  /** The velocity of whatever fills the level, in units a second. */
  current?(out: Vec3, point: ReadonlyVec3): Vec3;
  land?: Land;
}

/** Two things that met during this tick. */
export interface Contact {
  first: Entity;
  second: Entity;
  /** How far through the tick they met, from 0 to 1. */
  time: number;
  /** The unit vector out of the first and into the second, where they met. */
  normal: Vec3;
}

/** Harm that is on its way to its target. */
export interface Blow {
  target: Entity;
  damage: number;
  cause: string;
  from: Vec3;
  snareTicks?: number;
  /** The player's, if it does not say. */
  by?: Side;
}

/** Something that flocks flee during this tick. */
export interface Scare {
  at: Vec3;
  radius: number;
}

export interface World<State = unknown, Cue extends string = string, Place extends Level = Level> {
  readonly components: Components;
  readonly capacity: number;
  readonly level: Place;
  readonly random: Random;
  /** Where things went in the latest tick, for contacts and for culling. It follows from the poses, so is not hashed. */
  readonly octree: Octree;
  /** The game's own plain data, which is hashed with everything else. */
  readonly state: State;
  /** These four are emptied as each tick begins. */
  readonly events: GameEvent<Cue>[];
  readonly contacts: Contact[];
  readonly blows: Blow[];
  readonly scares: Scare[];
  command: Readonly<Command>;
  /** The buttons of the latest command, and those of them that were up in the one before. */
  buttons: { held: number; pressed: number };
  tick: number;
  spawned: number;
  player: Entity;
  score: number;
  outcome: Outcome;
  /** What took the last life that was lost. */
  causeOfDeath: string;
  cheats: { on: boolean; used: boolean };
}

export type System<Of extends World = World> = (world: Of) => void;

export function createWorld<State, Cue extends string, Place extends Level>(start: {
  level: Place;
  state: State;
  seed: number;
  capacity: number;
}): World<State, Cue, Place> {
  return createEntityWorld<World<State, Cue, Place>>({
    components: createComponents(start.capacity),
    capacity: start.capacity,
    level: start.level,
    random: seededRandom(start.seed),
    octree: createOctree(start.capacity),
    state: start.state,
    events: [],
    contacts: [],
    blows: [],
    scares: [],
    command: NO_COMMAND,
    buttons: { held: 0, pressed: 0 },
    tick: 0,
    spawned: 0,
    player: NOBODY,
    score: 0,
    outcome: 'running',
    causeOfDeath: '',
    cheats: { on: false, used: false },
  });
}
