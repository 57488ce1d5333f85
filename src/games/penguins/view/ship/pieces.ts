// What is seen of a room: the shell that the rules collide with, and fittings too thin to matter to them.

import { TAU } from '../../../../math/trig';
import {
  DOORWAY,
  QUARTERS,
  ROOM_HEIGHT,
  ROOM_SHAPES,
  type RoomShape,
  turned,
  WALL_REACH,
} from '../../ship/plan';
import { SHAPES } from '../../ship/shapes';
import { blankTriangles, doorwayTriangles, roomTriangles } from '../../ship/triangles';
import { facesOf, fanOver, reversed, type Spot, type Triple, wallsAlong } from '../../solids';

/** The room's shader paints each in its own way. */
export const PARTS = ['SHELL', 'TRIM', 'BEAM', 'FRAME', 'SIGN', 'WINDOW', 'BULB'] as const;
/** The corners of the triangles of each part. */
export type Piece = Partial<Record<(typeof PARTS)[number], Iterable<number>>>;

/** Units. The light hangs just under its shade. */
export const LAMP_HEIGHT = 5.2;
export const SIGN = { width: 5, height: 1, above: 6.45 };
const WINDOW = { width: 5, height: 3, above: 3.7 };
const POST = 0.7;
const BEAMS_AT = [-3.9, 3.9];

const box = (centre: Triple, size: Triple) => facesOf({ centre, size });
/** Something that stands `depth` proud of the wall of side 0. */
const onWall = (x: number, y: number, width: number, height: number, depth: number) =>
  box([x, y, WALL_REACH], [width, height, 2 * depth]);

function drum(radius: number, bottom: number, top: number): number[] {
  const rim = Array.from({ length: 13 }, (_, side): Spot => {
    return [radius * Math.sin((side * TAU) / 12), radius * Math.cos((side * TAU) / 12)];
  });
  return [...wallsAlong(reversed(rim), bottom, top), ...fanOver(rim, top), ...fanOver(reversed(rim), bottom)];
}

function room(shape: RoomShape): Piece {
  const { corners, pillar } = SHAPES[shape];
  const allRound = (spot: Spot) => QUARTERS.map((turns) => turned(spot, turns));
  const ribs = corners
    .flatMap(allRound)
    .flatMap(([x, z]) => box([x, ROOM_HEIGHT / 2, z], [0.5, ROOM_HEIGHT, 0.5]));
  const collar = (width: number, y: number) =>
    pillar
      ? allRound(pillar.at).flatMap(([x, z]) =>
          box([x, y, z], [pillar.width + width, 0.6, pillar.width + width]),
        )
      : [];
  const span = 2 * WALL_REACH;
  const beams = BEAMS_AT.flatMap((at) => [
    ...box([at, ROOM_HEIGHT, 0], [0.7, 1.4, span]),
    ...box([0, ROOM_HEIGHT, at], [span, 1, 0.7]),
  ]);
  return {
    SHELL: roomTriangles(shape).positions,
    TRIM: [...ribs, ...beams],
    BEAM: [...collar(0.3, 0.3), ...collar(0.4, 6.6)],
  };
}

const signboard = (): Piece => ({
  SIGN: onWall(0, SIGN.above, SIGN.width, SIGN.height, 0.2),
  TRIM: onWall(0, SIGN.above, SIGN.width + 0.4, SIGN.height + 0.4, 0.15),
});

function frame(width: number, bottom: number, top: number, thickness: number): number[] {
  const posts = [-1, 1].flatMap((side) =>
    onWall((side * (width + thickness / 2)) / 2, (bottom + top) / 2, thickness, top - bottom, 0.25),
  );
  const rails = (bottom > 0 ? [bottom, top] : [top]).flatMap((y) =>
    onWall(0, y, width + 2 * thickness, thickness, 0.35),
  );
  return [...posts, ...rails];
}

const doorFrame = () => frame(DOORWAY.width, 0, DOORWAY.height + 0.2, POST);

export function buildPieces() {
  const rooms = Object.fromEntries(ROOM_SHAPES.map((shape) => [shape, room(shape)]));
  return {
    ...(rooms as Record<RoomShape, Piece>),
    doorway: { ...signboard(), SHELL: doorwayTriangles().positions, FRAME: doorFrame() },
    hatchway: { ...signboard(), SHELL: blankTriangles().positions, FRAME: doorFrame() },
    window: {
      ...signboard(),
      SHELL: blankTriangles().positions,
      WINDOW: onWall(0, WINDOW.above, WINDOW.width, WINDOW.height, 0.05),
      BEAM: frame(WINDOW.width, WINDOW.above - WINDOW.height / 2, WINDOW.above + WINDOW.height / 2, 0.3),
    },
    lamp: {
      BEAM: [
        ...drum(0.07, LAMP_HEIGHT + 1, ROOM_HEIGHT),
        ...drum(0.45, LAMP_HEIGHT + 0.9, LAMP_HEIGHT + 1.3),
      ],
      TRIM: drum(1.15, LAMP_HEIGHT + 0.55, LAMP_HEIGHT + 0.9),
      BULB: drum(0.8, LAMP_HEIGHT + 0.3, LAMP_HEIGHT + 0.55),
    },
  } satisfies Record<string, Piece>;
}
