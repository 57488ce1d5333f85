import type { ReadonlyVec3 } from '../../../../math/vector';
import { DOORWAY, NO_ROOM, QUARTERS, ROOM_SIZE, type Room, spotIn, turned } from '../../ship/plan';

/** The room whose square of the grid holds a point, or `NO_ROOM`. */
function roomAround(rooms: readonly Room[], point: ReadonlyVec3): number {
  const [x, z] = [Math.round(point[0] / ROOM_SIZE), Math.round(point[2] / ROOM_SIZE)];
  return rooms.findIndex(({ grid }) => grid[0] === x && grid[1] === z);
}

/** The eye's own room, and those that a straight line from it can reach through doorways. */
export function roomsInSight(rooms: readonly Room[], eye: ReadonlyVec3): number[] {
  const home = roomAround(rooms, eye);
  if (home === NO_ROOM) return [];
  const found = [home];

  /** Angles are from the direction of the first doorway, so that they never wrap round. */
  function lookThrough(room: number, side: number, firstSide: number, least: number, most: number): void {
    const beyond = rooms[room].doors[side];
    if (beyond === NO_ROOM || found.includes(beyond)) return;
    const angles = [-1, 1].map((edge) => {
      const [x, z] = spotIn(rooms[room], turned([(edge * DOORWAY.width) / 2, ROOM_SIZE / 2], side));
      return Math.atan2(...turned([x - eye[0], z - eye[2]], 4 - firstSide));
    });
    const [from, to] = [Math.max(least, Math.min(...angles)), Math.min(most, Math.max(...angles))];
    if (from > to) return;
    found.push(beyond);
    for (const next of QUARTERS) lookThrough(beyond, next, firstSide, from, to);
  }

  for (const side of QUARTERS) lookThrough(home, side, side, -Math.PI, Math.PI);
  return found;
}
