import { chance, pick, type Random, seededRandom, shuffled } from '../../../math/random';
import type { Spot } from '../solids';
import { layOut, type Plot } from './layout';
import {
  FURNITURE_SIZES,
  type Furniture,
  type FurnitureKind,
  ITEMS,
  type Item,
  NO_ROOM,
  QUARTERS,
  ROOM_SHAPES,
  type Room,
  type RoomRole,
  type RoomShape,
  type ShipPlan,
  spotIn,
  turned,
} from './plan';
import { SHAPES } from './shapes';

/** How many of each a room holds. The number of turrets is picked from a list. */
const CONTENTS: Record<RoomRole, { turrets: number[]; items: number }> = {
  start: { turrets: [0], items: 2 },
  hall: { turrets: [1, 2, 2], items: 2 },
  store: { turrets: [0, 1], items: 4 },
  prison: { turrets: [3], items: 2 },
  exit: { turrets: [4], items: 0 },
};
/** Loose things stand round the middle of a room, clear of its lanes, or in front of a blank. */
export const BY_THE_MIDDLE: Spot = [4.2, 4.2];
export const BY_A_BLANK: Spot = [0, 8];
/** Items lie first beside the lane to each doorway, within reach of whoever only passes through. */
const BY_A_LANE: readonly Spot[] = [
  [1.9, 6],
  [-1.9, 8],
];
/** The first two rooms hold the makings of the second barrel, so that crafting is learnt early. */
const FIRST_ITEMS: readonly Item[] = ['scrap', 'wire', 'scrap', 'scrap'];
const CRATES_STACKED = [1, 1, 2];
/** The chances that a bay is filled, and that it is with the room's main kind of furniture. */
const FURNISHING = { filled: 0.8, matching: 0.6 };

const KINDS = Object.keys(FURNITURE_SIZES) as FurnitureKind[];

function furnish(plot: Plot, shape: RoomShape, random: Random): Furniture[] {
  const main = pick(random, KINDS);
  return QUARTERS.flatMap((quarter) =>
    SHAPES[shape].bays
      .filter(() => chance(random, FURNISHING.filled))
      .map(({ back, turns }) => {
        const kind = chance(random, FURNISHING.matching) ? main : pick(random, KINDS);
        const size = FURNITURE_SIZES[kind];
        const [x, z] = turned([0, size[2] / 2], turns);
        const at = spotIn(plot, turned([back[0] + x, back[1] + z], quarter));
        return { kind, at, turns: (turns + quarter) % 4, size };
      }),
  );
}

/** Deals from a pack that is shuffled afresh when it runs out, so that no kind is ever scarce. */
function dealer<Card>(random: Random, cards: readonly Card[], first: readonly Card[] = []): () => Card {
  const pack = [...first].reverse();
  return () => {
    if (pack.length === 0) pack.push(...shuffled(random, cards));
    return pack.pop() as Card;
  };
}

export function generateShip(seed: number): ShipPlan {
  const random = seededRandom(seed);
  const plots = layOut(random);
  const [nextShape, nextItem] = [dealer(random, ROOM_SHAPES), dealer(random, ITEMS, FIRST_ITEMS)];

  const rooms = plots.map((plot): Room => {
    const shape = nextShape();
    const blanks = QUARTERS.filter((side) => plot.role !== 'exit' && plot.doors[side] === NO_ROOM);
    const spots = shuffled(random, [
      ...QUARTERS.map((turns) => spotIn(plot, turned(BY_THE_MIDDLE, turns))),
      ...blanks.map((side) => spotIn(plot, turned(BY_A_BLANK, side))),
    ]);
    const doorways = QUARTERS.filter((side) => plot.doors[side] !== NO_ROOM);
    const lanes = BY_A_LANE.flatMap((spot) => doorways.map((side) => spotIn(plot, turned(spot, side))));
    const { turrets, items } = CONTENTS[plot.role];
    return {
      ...plot,
      shape,
      furniture: furnish(plot, shape, random),
      turrets: spots.splice(0, pick(random, turrets)),
      items: Array.from({ length: items }, () => ({
        kind: nextItem(),
        at: lanes.shift() ?? (spots.shift() as Spot),
      })),
      crates: spots.splice(0, 2).map((at) => ({ at, stacked: pick(random, CRATES_STACKED) })),
    };
  });

  const room = rooms.findIndex(({ role }) => role === 'exit');
  const wayIn = rooms[room].doors.findIndex((beyond) => beyond !== NO_ROOM);
  return { rooms, exit: { room, side: (wayIn + 2) % 4 } };
}
