// The pieces of a ship, each measured from the middle of its room's floor, and facing the open air.

import type { TriangleMesh } from '../../../space/space';
import { facesOf, fanOver, meshOf, reversed, type Spot, wallsAlong } from '../solids';
import {
  atHeight,
  boxOf,
  DOORWAY,
  NO_ROOM,
  QUARTERS,
  ROOM_HEIGHT,
  ROOM_SHAPES,
  ROOM_SIZE,
  type Room,
  type RoomShape,
  type ShipPlan,
  spotIn,
  turned,
  WALL_REACH,
} from './plan';
import { SHAPES } from './shapes';

const EDGE = DOORWAY.width / 2;
const GAP: readonly Spot[] = [
  [-EDGE, WALL_REACH],
  [EDGE, WALL_REACH],
];

/** Floor, ceiling, walls and pillars, with a gap in each side for a doorway or a blank. */
export function roomTriangles(shape: RoomShape): TriangleMesh {
  const { corners, pillar } = SHAPES[shape];
  const wall: Spot[] = [GAP[1], ...corners, [WALL_REACH, EDGE]];
  const walls = QUARTERS.map((turns) => wall.map((spot) => turned(spot, turns)));
  const rim = [...walls.flat(), wall[0]];
  const pillars = QUARTERS.flatMap((turns) =>
    pillar
      ? facesOf({
          centre: atHeight(turned(pillar.at, turns), ROOM_HEIGHT / 2),
          size: [pillar.width, ROOM_HEIGHT, pillar.width],
        })
      : [],
  );
  return meshOf(
    fanOver([[0, 0], ...rim], 0),
    fanOver([[0, 0], ...reversed(rim)], ROOM_HEIGHT),
    ...walls.map((line) => wallsAlong(line, 0, ROOM_HEIGHT)),
    pillars,
  );
}

/** The wall over a doorway in side 0, and this room's half of the passage through it. */
export function doorwayTriangles(): TriangleMesh {
  const passage: Spot[] = [GAP[0], [-EDGE, ROOM_SIZE / 2], [EDGE, ROOM_SIZE / 2], GAP[1]];
  return meshOf(
    wallsAlong(GAP, DOORWAY.height, ROOM_HEIGHT),
    wallsAlong(passage.slice(0, 2), 0, DOORWAY.height),
    wallsAlong(passage.slice(2), 0, DOORWAY.height),
    fanOver(passage, 0),
    fanOver(reversed(passage), DOORWAY.height),
  );
}

/** The wall that closes side 0. */
export function blankTriangles(): TriangleMesh {
  return meshOf(wallsAlong(GAP, 0, ROOM_HEIGHT));
}

function placed({ positions }: TriangleMesh, room: Room, turns: number): Float32Array {
  const [x, z] = spotIn(room);
  const [sine, cosine] = turned([0, 1], turns);
  const moved = positions.slice();
  for (let at = 0; at < moved.length; at += 3) {
    moved[at] = x + cosine * positions[at] + sine * positions[at + 2];
    moved[at + 2] = z + cosine * positions[at + 2] - sine * positions[at];
  }
  return moved;
}

const ROOMS = Object.fromEntries(ROOM_SHAPES.map((shape) => [shape, roomTriangles(shape)]));
const [OPEN_SIDE, CLOSED_SIDE] = [doorwayTriangles(), blankTriangles()];

/** Everything solid that never moves, in the world. */
export function shipTriangles({ rooms }: ShipPlan): TriangleMesh {
  return meshOf(
    ...rooms.flatMap((room) => [
      placed(ROOMS[room.shape], room, 0),
      ...room.doors.map((beyond, side) => placed(beyond === NO_ROOM ? CLOSED_SIDE : OPEN_SIDE, room, side)),
      ...room.furniture.map((piece) => facesOf(boxOf(piece))),
    ]),
  );
}
