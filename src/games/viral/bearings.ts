import { lookAlong, rotation } from '../../math/rotation';
import { directionTo, FORWARD, type Vec3, vector } from '../../math/vector';
import type { Placement } from '../../sim/spawn';
import { centreOf } from '../../space/cells';
import { waypointToward } from '../../space/sight';
import { isInHeart } from './chart';
import type { ViralWorld } from './state';

/** How many places along the route the way ahead is sought. */
const ROUTE_LOOK_AHEAD = 4;
const CELLS_LOOKED_AHEAD = 8;

export function playerPosition(world: ViralWorld): Vec3 {
  return world.components.Pose.position[world.player];
}

export function playerCell(world: ViralWorld): number {
  return world.level.cells.cellAt(playerPosition(world));
}

export function playerIsInHeart(world: ViralWorld): boolean {
  return isInHeart(world.level.chart, playerCell(world));
}

export function heartCentre(out: Vec3, { level }: ViralWorld): Vec3 {
  return centreOf(out, level.cells.graph, level.chart.heart);
}

/** A point in plain sight that leads from a place toward the heart, by the middle of the vessel. */
export function wayAhead(out: Vec3, { level }: ViralWorld, from: Vec3): Vec3 {
  const { route, junction } = level.chart;
  const ahead = Math.min(route.length - 1, junction[level.cells.cellAt(from)] + ROUTE_LOOK_AHEAD);
  return waypointToward(out, level.space, level.cells, from, route[ahead], CELLS_LOOKED_AHEAD);
}

/** At the centre of a cell, facing the way to the heart. */
export function settingOutFrom(world: ViralWorld, cell: number): Placement {
  const at = centreOf(vector(), world.level.cells.graph, cell);
  const direction = directionTo(vector(), at, wayAhead(vector(), world, at));
  return { at, facing: lookAlong(rotation(), direction, FORWARD) };
}
