import type { Reference } from '../../../components/identity';
import type { Level, World } from '../../sim/world';
import type { Cells } from '../../space/cells';
import type { Tuning } from './difficulty';
import type { ShipPlan } from './ship/plan';
import type { UpgradeName } from './upgrades';

export type PenguinCue =
  // In both stages. The subject is the turret or else the player.
  | 'turretRose'
  | 'boostBegan'
  | 'winded'
  | 'returned'
  // On foot. The subject is the penguin or the hatch where there is one, and else the player.
  | 'roomFound'
  | 'pickedUp'
  | 'crafted'
  | 'cannotAfford'
  | 'alreadyCrafted'
  | 'freed'
  | 'exitLocked'
  | 'exitOpened'
  | 'escaped'
  // In flight. The subject is the fighter or the reactor where there is one, and else the player.
  | 'launched'
  | 'waveBegan'
  | 'warpedIn'
  | 'waveBeaten'
  | 'reactorExposed'
  | 'turnedBack';

/** The last thing that the player should be told. `about` names an item or an upgrade. */
export interface Notice {
  cue: PenguinCue;
  tick: number;
  about?: string;
}

export interface SharedState {
  tuning: Tuning;
  upgrades: UpgradeName[];
  /** From 0 to 1. Sprinting and boosting use it up. */
  stamina: number;
  isBoosting: boolean;
  /** The player ran out of stamina, and cannot boost until some is back. */
  isWinded: boolean;
  notice: Notice | null;
}

export interface ShipState extends SharedState {
  stage: 'ship';
  /** The room that the player is in, and whether they have been in each. */
  room: number;
  seen: boolean[];
  /** Whether each room's own turrets have risen. */
  armed: boolean[];
  /** Freed penguins, in the order that they follow the player. */
  followers: Reference[];
  hatch: Reference;
  /** The item, cage or hatch that `e` would act on. */
  inReach: Reference;
  hurtTick: number;
}

export interface DogfightState extends SharedState {
  stage: 'dogfight';
  /** How many waves have begun. */
  wave: number;
  /** How long more fighters have been awaited. It is 0 while a wave is being fought. */
  calmTicks: number;
  reactor: Reference;
  isReactorExposed: boolean;
  /** What the second health bar and the lead marker show. */
  target: Reference;
  isOutOfBounds: boolean;
}

/** Each room is the cell of the same number. */
export interface ShipLevel extends Level {
  cells: Cells;
  plan: ShipPlan;
}

/** What the player takes from the ship into the dogfight. */
export interface Carried {
  upgrades: UpgradeName[];
  lives: number;
}

export type SharedWorld = World<SharedState, PenguinCue>;
export type ShipWorld = World<ShipState, PenguinCue, ShipLevel>;
export type DogfightWorld = World<DogfightState, PenguinCue>;
export type PenguinWorld = ShipWorld | DogfightWorld;

export const PENGUINS = 3;

export function isOnFoot(world: PenguinWorld): world is ShipWorld {
  return world.state.stage === 'ship';
}

export function isExitOpen({ followers }: ShipState): boolean {
  return followers.length === PENGUINS;
}
