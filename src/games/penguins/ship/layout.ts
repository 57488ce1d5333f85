import { pick, type Random } from '../../../math/random';
import type { Spot } from '../solids';
import { NO_ROOM, QUARTERS, type Room, type RoomRole, turned } from './plan';

export type Plot = Pick<Room, 'grid' | 'role' | 'doors'>;

/**
 * The first wing grows from the start, and each other from a hall. Only halls gain more doorways, so every
 * special room is a dead end. The first cage is three doorways from the start, and all else five or more apart.
 */
const WINGS: readonly { rooms: number; endsIn: RoomRole }[] = [
  { rooms: 3, endsIn: 'prison' },
  { rooms: 8, endsIn: 'exit' },
  { rooms: 5, endsIn: 'prison' },
  { rooms: 4, endsIn: 'prison' },
  { rooms: 1, endsIn: 'store' },
  { rooms: 1, endsIn: 'store' },
  { rooms: 1, endsIn: 'store' },
];
/** The measure of sprawl: rooms fill no more than this share of the least rectangle that holds them. */
const MOST_FILL = 0.45;

const plotAt = (grid: Spot, role: RoomRole): Plot => ({ grid, role, doors: QUARTERS.map(() => NO_ROOM) });

function beside({ grid }: Plot, side: number): Spot {
  const [x, z] = turned([0, 1], side);
  return [grid[0] + x, grid[1] + z];
}

/** The sides at which a new room would touch no room but this one. So rooms never form a clump. */
function freeSides(plots: readonly Plot[], from: Plot): number[] {
  return QUARTERS.filter((side) => {
    const [x, z] = beside(from, side);
    return plots.every(
      (plot) => plot === from || Math.abs(plot.grid[0] - x) + Math.abs(plot.grid[1] - z) > 1,
    );
  });
}

/** Tells whether there was space for all of it. */
function growWing(plots: Plot[], { rooms, endsIn }: (typeof WINGS)[number], random: Random): boolean {
  const roots = plots.filter((plot) => plot.role === 'hall' && freeSides(plots, plot).length > 0);
  let tip = plots.length === 1 ? plots[0] : pick(random, roots);
  for (let count = 1; count <= rooms; count++) {
    const sides = tip ? freeSides(plots, tip) : [];
    if (sides.length === 0) return false;
    const side = pick(random, sides);
    const next = plotAt(beside(tip, side), count === rooms ? endsIn : 'hall');
    next.doors[(side + 2) % 4] = plots.indexOf(tip);
    tip.doors[side] = plots.push(next) - 1;
    tip = next;
  }
  return true;
}

function fillOf(plots: readonly Plot[]): number {
  const [wide, deep] = [0, 1].map((axis) => {
    const places = plots.map(({ grid }) => grid[axis]);
    return Math.max(...places) - Math.min(...places) + 1;
  });
  return plots.length / (wide * deep);
}

/** Adds rooms beside rooms, and begins again if a wing is hemmed in or the ship does not sprawl. */
export function layOut(random: Random): Plot[] {
  for (;;) {
    const plots = [plotAt([0, 0], 'start')];
    if (WINGS.every((wing) => growWing(plots, wing, random)) && fillOf(plots) <= MOST_FILL) return plots;
  }
}
