import type { ReadonlyVec3 } from '../../../math/vector';
import { type Cells, createCells } from '../../../space/cells';
import { createContainment } from '../../../space/containment';
import { indexMesh, meshSpace } from '../../../space/mesh-space';
import type { ShipLevel, ShipWorld } from '../state';
import { atHeight, EYE_HEIGHT, NO_ROOM, ROOM_SIZE, type ShipPlan, spotIn } from './plan';
import { shipTriangles } from './triangles';

function cellsOf({ rooms }: ShipPlan): Cells {
  const neighbours = rooms.map(({ doors }) => doors.filter((beyond) => beyond !== NO_ROOM));
  const firstLink = new Uint32Array(rooms.length + 1);
  for (const [room, { length }] of neighbours.entries()) firstLink[room + 1] = firstLink[room] + length;
  const graph = {
    centres: Float32Array.from(rooms.flatMap((room) => atHeight(spotIn(room), EYE_HEIGHT))),
    clearances: new Float32Array(rooms.length).fill(EYE_HEIGHT),
    firstLink,
    links: Uint32Array.from(neighbours.flat()),
  };
  return createCells(graph, (point) => {
    let found = 0;
    let nearest = Infinity;
    for (let room = 0; room < rooms.length; room++) {
      const { grid } = rooms[room];
      const gap = Math.max(
        Math.abs(point[0] - grid[0] * ROOM_SIZE),
        Math.abs(point[2] - grid[1] * ROOM_SIZE),
      );
      if (gap >= nearest) continue;
      nearest = gap;
      found = room;
    }
    return found;
  });
}

export function levelOf(plan: ShipPlan): ShipLevel {
  return { plan, cells: cellsOf(plan), space: meshSpace(indexMesh(shipTriangles(plan))) };
}

const containments = new WeakMap<ShipPlan, (point: ReadonlyVec3) => boolean>();

/** Whether a point is in the open air of a world's ship, and so in no wall, pillar or furniture. */
export function isInsideShip(point: ReadonlyVec3, { level: { plan } }: ShipWorld): boolean {
  const contains = containments.get(plan) ?? createContainment(shipTriangles(plan));
  containments.set(plan, contains);
  return contains(point);
}
