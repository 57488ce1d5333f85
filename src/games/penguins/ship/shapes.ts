import { atan2, cos, sin } from '../../../math/trig';
import type { Spot } from '../solids';
import { DOORWAY, type RoomShape, WALL_REACH } from './plan';

/** A place for furniture: the middle of its back, and the quarter turns that face it into the room. */
interface Bay {
  back: Spot;
  turns: number;
}

/** The quarter of a room between its +Z side and its +X side. The other three are the same, turned. */
export interface Quarter {
  /** The corners of its wall, from one doorway's edge to the next but without either. */
  corners: readonly Spot[];
  /** None reaches into the lanes that run from the middle of the room to each doorway. */
  bays: readonly Bay[];
  pillar?: { at: Spot; width: number };
}

const ARC_FACETS = 5;

function arc(): Spot[] {
  const edge = DOORWAY.width / 2;
  const radius = Math.sqrt(edge * edge + WALL_REACH * WALL_REACH);
  const first = atan2(edge, WALL_REACH);
  return Array.from({ length: ARC_FACETS - 1 }, (_, index) => {
    const angle = first + ((index + 1) / ARC_FACETS) * (Math.PI / 2 - 2 * first);
    return [radius * sin(angle), radius * cos(angle)];
  });
}

/** A bay beside each doorway. */
const besideDoorways = (reach: number): Bay[] => [
  { back: [5, reach], turns: 2 },
  { back: [reach, 5], turns: 3 },
];

const square: Quarter = {
  corners: [[WALL_REACH, WALL_REACH]],
  bays: [...besideDoorways(WALL_REACH), { back: [8.2, WALL_REACH], turns: 2 }],
};

export const SHAPES: Record<RoomShape, Quarter> = {
  square,
  pillared: { ...square, pillar: { at: [6.4, 6.4], width: 1.6 } },
  octagon: {
    corners: [
      [6.5, WALL_REACH],
      [WALL_REACH, 6.5],
    ],
    bays: besideDoorways(WALL_REACH),
  },
  cross: {
    corners: [
      [6, WALL_REACH],
      [6, 6],
      [WALL_REACH, 6],
    ],
    bays: [
      { back: [6, 8.7], turns: 3 },
      { back: [8.7, 6], turns: 2 },
    ],
  },
  round: { corners: arc(), bays: besideDoorways(9.2) },
};
