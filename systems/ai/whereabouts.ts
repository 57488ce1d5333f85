import type { Entity } from '../../components/identity';
import { pick, pointInBall, randomDirection } from '../../src/math/random';
import { type Vec3, vec3, vector } from '../../src/math/vector';
import type { World } from '../../src/sim/world';
import { type CellGraph, type Cells, centreOf } from '../../src/space/cells';

/** A cell counts as at a distance if it is within this share of it. */
const DISTANCE_TOLERANCE = 0.3;

const offset = vector();

/** How far one thing would have to travel to reach another. */
export function distanceAlongLevel(world: World, from: Entity, to: Entity): number {
  const { cells } = world.level;
  const { position } = world.components.Pose;
  const straight = vec3.distance(position[from], position[to]);
  if (!cells) return straight;
  return Math.max(
    straight,
    cells.pathsTo(cells.cellAt(position[to])).distances[cells.cellAt(position[from])],
  );
}

/** The cells with room for a sphere whose distance along the level from an entity is within a range. */
export function cellsAround(
  world: World,
  cells: Cells,
  entity: Entity,
  [nearest, farthest]: readonly [number, number],
  radius: number,
): number[] {
  const { distances } = cells.pathsTo(cells.cellAt(world.components.Pose.position[entity]));
  const found: number[] = [];
  distances.forEach((distance, cell) => {
    if (distance >= nearest && distance <= farthest && cells.graph.clearances[cell] > radius)
      found.push(cell);
  });
  return found;
}

/** A random point in a cell at which a sphere is clear of the walls. */
export function pointInCell(
  world: World,
  graph: CellGraph,
  cell: number,
  radius: number,
  most = Infinity,
): Vec3 {
  const room = Math.min(most, Math.max(0, graph.clearances[cell] - radius));
  const point = centreOf(vector(), graph, cell);
  return vec3.scaleAndAdd(point, point, pointInBall(offset, world.random), room);
}

/** A random open point at about a distance from a target, on the side where an entity already is. */
export function pointFacing(
  world: World,
  entity: Entity,
  target: Entity,
  distance: number,
  radius: number,
): Vec3 {
  const { cells } = world.level;
  const { position } = world.components.Pose;
  if (!cells) {
    const point = vec3.subtract(vector(), position[entity], position[target]);
    vec3.scaleAndAdd(
      point,
      vec3.normalize(point, point),
      randomDirection(offset, world.random),
      DISTANCE_TOLERANCE,
    );
    return vec3.scaleAndAdd(point, position[target], vec3.normalize(point, point), distance);
  }
  const range = [distance * (1 - DISTANCE_TOLERANCE), distance * (1 + DISTANCE_TOLERANCE)] as const;
  const gap = (cell: number) => vec3.squaredDistance(centreOf(offset, cells.graph, cell), position[entity]);
  const candidates = cellsAround(world, cells, target, range, radius).sort((a, b) => gap(a) - gap(b));
  const nearSide = candidates.slice(0, Math.ceil(candidates.length / 3));
  const cell = nearSide.length > 0 ? pick(world.random, nearSide) : cells.cellAt(position[entity]);
  return pointInCell(world, cells.graph, cell, radius);
}
