import type { Box, Spot, Triple } from '../solids';

/** Units. Rooms stand on a grid of this pitch, with their floors at y = 0. */
export const ROOM_SIZE = 24;
export const ROOM_HEIGHT = 9;
/** Units from the middle of a room to the wall that holds a doorway or a blank. */
export const WALL_REACH = 11;
export const DOORWAY = { width: 6, height: 5 };
export const EYE_HEIGHT = 1.7;

/** Quarter turns about +Y, which take +Z to +X. As a side of a room, 0 is +Z, 1 is +X, 2 is -Z and 3 is -X. */
export const QUARTERS = [0, 1, 2, 3] as const;
export const NO_ROOM = -1;

export const ROOM_SHAPES = ['square', 'octagon', 'cross', 'round', 'pillared'] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];
/** A store is a dead end off the way, with more to collect. */
export type RoomRole = 'start' | 'exit' | 'prison' | 'store' | 'hall';

/** Width, height and depth, before turning. Each faces +Z, with its back to a wall. */
export const FURNITURE_SIZES = {
  server: [2.4, 4.2, 1.4],
  generator: [3, 2.8, 2.4],
  pipes: [2.4, ROOM_HEIGHT, 1],
} as const satisfies Record<string, Triple>;
export type FurnitureKind = keyof typeof FURNITURE_SIZES;

export interface Furniture {
  kind: FurnitureKind;
  /** The middle of its foot, in the world. */
  at: Spot;
  turns: number;
  size: Triple;
}

export const ITEMS = ['scrap', 'wire', 'cell', 'chip'] as const;
export type Item = (typeof ITEMS)[number];

export interface Room {
  /** Its middle is at `ROOM_SIZE` times this. */
  grid: Spot;
  shape: RoomShape;
  role: RoomRole;
  /** For each side, the room beyond its doorway, or `NO_ROOM` at a blank. */
  doors: number[];
  furniture: Furniture[];
  /** What it holds as play begins, in the world. */
  turrets: Spot[];
  crates: { at: Spot; stacked: number }[];
  items: { kind: Item; at: Spot }[];
}

export interface ShipPlan {
  /** The first is the start. */
  rooms: Room[];
  /** The hatch fills the blank on this side of this room. */
  exit: { room: number; side: number };
}

export function turned([x, z]: Spot, turns: number): Spot {
  return turns % 4 === 0 ? [x, z] : turned([z, 0 - x], turns - 1);
}

/** Where a spot that is measured from a room's middle lies in the world. */
export function spotIn({ grid }: Pick<Room, 'grid'>, [x, z]: Spot = [0, 0]): Spot {
  return [grid[0] * ROOM_SIZE + x, grid[1] * ROOM_SIZE + z];
}

export function atHeight([x, z]: Spot, y: number): Triple {
  return [x, y, z];
}

export function boxOf({ at, turns, size: [width, height, depth] }: Furniture): Box {
  return {
    centre: atHeight(at, height / 2),
    size: turns % 2 === 0 ? [width, height, depth] : [depth, height, width],
  };
}
