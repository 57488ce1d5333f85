// What the walls, as they stand now, let through.

import { amountOf } from '../../../systems/supplies';
import { graphOf } from '../../formats/mine/graph';
import { type Mine, type Side, sideNumber } from '../../formats/mine/mine';
import { meshOf } from '../../formats/mine/triangles';
import { createCells } from '../../space/cells';
import { layeredSpace } from '../../space/layered';
import { indexMesh, meshSpace } from '../../space/mesh-space';
import { openSpace, type Space } from '../../space/space';
import { ship } from './ship';
import type { MineWorld } from './state';

/** The openness from which a wall lets things by. */
export const PASSABLE = 0.5;

export function spaceOfSides(mine: Mine, sides: readonly Side[]): Space {
  return sides.length === 0 ? openSpace : meshSpace(indexMesh(meshOf(mine, sides)));
}

export function sideOfTriangle({ level: { works, shutSides } }: MineWorld, triangle: number): Side {
  return works.rockSides[triangle >> 1] ?? shutSides[(triangle >> 1) - works.rockSides.length];
}

/** Whether a wall is a door that the player may open. */
export function isUnlocked(world: MineWorld, wall: number): boolean {
  const { kind } = world.level.works.mine.walls[wall];
  const { lock } = world.state.walls[wall];
  return (
    (kind === 'door' || kind === 'secret') && (!lock || amountOf(world, world.player, `${lock}-key`) > 0)
  );
}

export function refreshSpace({ level, state }: MineWorld): void {
  const { mine, rockSides } = level.works;
  const isShut = ({ kind }: Mine['walls'][number], wall: number) =>
    kind !== 'illusion' && state.walls[wall].openness < PASSABLE;
  level.shutSides = mine.walls.filter(isShut).map(sideNumber);
  level.space = layeredSpace(level.rock, spaceOfSides(mine, level.shutSides), 2 * rockSides.length);
}

/** Call it when a lock, a key or a wall that is no door has changed. */
export function refreshWays(world: MineWorld): void {
  const { level, state } = world;
  const { mine, survey, essentials } = level.works;
  const isKnownWay = (wall: number) =>
    state.walls[wall].openUntilTick === Infinity ||
    (mine.walls[wall].kind === 'door' && isUnlocked(world, wall));
  const isNeeded = (wall: number) =>
    essentials.walls.includes(wall) && (mine.walls[wall].kind !== 'secret' || isUnlocked(world, wall));
  const cellsBy = (isOpen: (wall: number) => boolean) =>
    createCells(
      graphOf(survey, (wall) => !isOpen(wall), ship.radius),
      level.cells.cellAt,
    );
  level.cells = cellsBy((wall) => isKnownWay(wall) || mine.walls[wall].kind === 'illusion');
  level.ways = [
    cellsBy((wall) => isKnownWay(wall) || isNeeded(wall)),
    cellsBy((wall) => isKnownWay(wall) || isNeeded(wall) || mine.walls[wall].kind === 'illusion'),
  ];
}
