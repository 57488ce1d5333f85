import * as v from 'valibot';
import type { Reference } from '../../../components/identity';
import { wholeWithin, within } from '../../formats/json/checked-json';
import type { Side } from '../../formats/mine/mine';
import type { KeyColour } from '../../formats/mine/schema';
import type { Vec3 } from '../../math/vector';
import type { Level, World } from '../../sim/world';
import type { Cells } from '../../space/cells';
import type { Space } from '../../space/space';
import type { Tuning } from './difficulty';
import type { Works } from './level';
import { ship } from './ship';

interface WallState {
  /** From shut at 0 to gone at 1. */
  openness: number;
  /** It opens until this tick, and then shuts. Infinity holds it open. */
  openUntilTick: number;
  /** What a door still needs. */
  lock?: KeyColour | 'trigger';
  /** The shots that have struck a cracked wall. */
  cracks: number;
}

export interface GeneratorState {
  /** The robots that it has still to make, and how many more times it can be started. */
  owed: number;
  startsLeft: number;
  readyTick: number;
  /** Its robots that may still be alive. */
  brood: Reference[];
}

export interface MineState {
  tuning: Tuning;
  /** These three follow the mine's lists. An object's is what it carried, once it is destroyed. */
  walls: WallState[];
  fired: boolean[];
  objects: Reference[];
  generators: GeneratorState[];
  /** By trigger. */
  switches: Reference[];
  /** The circuits that are switched off. */
  dark: string[];
  /** Infinity until the reactor is destroyed. */
  meltdownTick: number;
  /** Infinity until the ship reaches the exit in a countdown. */
  escapedTick: number;
  levelling: boolean;
  flareReadyTick: number;
  stungTick: number;
  reinforcements: { left: number; readyTick: number };
  /** The trigger that last had something to say, and when. */
  said: { trigger: number; tick: number };
}

export type MineCue =
  | 'doorOpened'
  | 'doorShut'
  | 'locked'
  | 'crumbled'
  | 'fieldOff'
  | 'said'
  | 'lights'
  | 'arrived'
  | 'meltdown'
  | 'levelling'
  | 'returned';

/** `space`, `shutSides`, `cells` and `ways` change as walls open and shut. */
export interface Pit extends Level {
  works: Works;
  /** Counted from 0. */
  stage: number;
  rock: Space;
  /** The sides whose triangles follow the rock's in `space`. */
  shutSides: Side[];
  /** Where robots can go. */
  cells: Cells;
  /** Where the guide leads: by ways that give no secret away, or failing those, through illusions. */
  ways: Cells[];
  wallCentres: Vec3[];
  /** The sides that fire triggers as they are crossed. */
  tripwires: { space: Space; sides: Side[] };
}

export type MineWorld = World<MineState, MineCue, Pit>;

/** What the player takes from one mine to the next. */
export const KitSchema = v.object({
  lives: wholeWithin(1, 99),
  power: wholeWithin(1, ship.weapon.shots.length),
  gun: wholeWithin(0, ship.otherWeapons.length),
  levelling: v.boolean(),
  supplies: v.record(v.string(), within(0, 1e6)),
});
export type Kit = v.InferOutput<typeof KitSchema>;
