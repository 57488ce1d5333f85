import { type ReadonlyVec3, vec3 } from '../../math/vector';
import { indexMesh, meshSpace } from '../../space/mesh-space';
import { createCubeFinder, isEnclosed } from '../mine/cube-finder';
import { Hulls } from '../mine/hulls';
import { cubeOf, type Mine, NONE } from '../mine/mine';
import { spotsIn } from '../mine/spots';
import { meshOf, solidSides } from '../mine/triangles';
import type { Triple } from './cursor';
import { sidesOfCube } from './shell';

/** Units. Anything nearer to a side than this might be rounded to the wrong side of it. */
export const LEAST_ROOM = 0.2;
/** How many cubes round its own are searched for a place to put something. */
const MOST_CUBES_TRIED = 12;

export const rounded = ([x, y, z]: ReadonlyVec3) =>
  [x, y, z].map((part) => Math.round(1000 * part) / 1000 + 0) as Triple;

export type Settler = ReturnType<typeof createSettler>;

/** Finds places for things that a level has put in the rock, or hard against it. */
export function createSettler(mine: Mine) {
  const hulls = new Hulls(mine);
  const space = meshSpace(indexMesh(meshOf(mine, solidSides(mine))));
  const cubeAt = createCubeFinder(mine, hulls);
  const roomAt = (point: ReadonlyVec3, most: number) =>
    isEnclosed(hulls, point) ? space.clearance(point, most) : 0;
  const isClear = (point: ReadonlyVec3) => roomAt(point, LEAST_ROOM) >= LEAST_ROOM;

  /** The point itself if it has room, or else the nearest in its cube or a neighbour that has, or that comes closest. */
  function settle(point: ReadonlyVec3, room: number, home = NONE): Triple | undefined {
    let best = { spot: point, room: roomAt(point, room) };
    const cubes = new Set([mine.cubes[home] && best.room === 0 ? home : cubeAt(point)]);
    for (const cube of cubes) {
      if (best.room >= room) break;
      const spots = spotsIn(mine, hulls, cube).sort(
        (a, b) => vec3.distance(a, point) - vec3.distance(b, point),
      );
      for (const spot of spots) {
        const found = best.room < room ? roomAt(spot, room) : 0;
        if (found > best.room) best = { spot, room: found };
      }
      for (const side of sidesOfCube(cube)) {
        // It is not taken through a doorway, which might put a key behind its own door.
        const isFree = mine.joins[side] !== NONE && (mine.wallIn[side] === NONE || best.room < LEAST_ROOM);
        if (isFree && cubes.size < MOST_CUBES_TRIED) cubes.add(cubeOf(mine.joins[side]));
      }
    }
    return best.room >= LEAST_ROOM ? rounded(best.spot) : undefined;
  }

  const isInACube = (point: ReadonlyVec3) => hulls.holds(cubeAt(point), point);
  return { settle, isClear, isInACube, roomAt, cubeAt };
}
