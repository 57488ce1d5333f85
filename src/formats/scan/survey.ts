import { clamp } from '../../math/scalar';
import { copyOf, directionTo, perpendicular, type Vec3, vec3, vector } from '../../math/vector';
import { type CellGraph, centreOf, findCheapestPaths, findPaths } from '../../space/cells';
import type { Space } from '../../space/space';
import { unplayable } from './unplayable';

/** The landmarks of a level, found from its shape alone. */
export interface Survey {
  /** A roomy cell far from the heart, with some vessel behind it. */
  start: number;
  /** The cell at the centre of the roomiest chamber. */
  heart: number;
  /** The cells from start to heart, keeping to the middle of the vessel. */
  route: Uint32Array;
  /** The neck where the route enters the chamber. Its axis is a unit vector into the heart. */
  valve: { centre: Vec3; axis: Vec3; radius: number };
}

/** Units of vessel left behind the start, for a chase camera. */
const ROOM_BEHIND = 45;
/** Units of clearance wanted at the start. */
const START_CLEARANCE = 7;
/** However short or narrow the vessel, the start is within this share of it from the far end. */
const LATEST_START = 0.3;
/** Units. However long the vessel, the start is no farther than this from the heart. */
const LONGEST_ROUTE = 2000;
/** A neck has at most this share of the chamber's clearance. */
const NECK_SHARE = 0.7;
/** With no neck this near, the chamber ends here. In its own radii, from its middle. */
const CHAMBER_REACH = 2.6;
/** In a shape that is all chamber, at least this share of the route still lies before it. */
const LEAST_APPROACH = 0.4;

export function surveyCells(graph: CellGraph, space: Space): Survey {
  const { clearances } = graph;
  const heart = indexOfGreatest(clearances);
  const { distances } = findPaths(graph, heart);
  const end = indexOfGreatest(distances);
  const way = middleWay(graph, end, heart);
  const first = way.findIndex((cell) => {
    if (distances[cell] > LONGEST_ROUTE) return false;
    const behind = distances[end] - distances[cell];
    return (
      behind >= LATEST_START * distances[end] ||
      (behind >= ROOM_BEHIND && clearances[cell] >= START_CLEARANCE)
    );
  });
  const route = Uint32Array.from(way.slice(first));
  if (route.length < 3) throw unplayable('The vessel is too short to fly along.');
  return { start: route[0], heart, route, valve: findValve(graph, route, distances, space) };
}

function indexOfGreatest(values: Float32Array | Float64Array): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** The cheapest way between two cells, when each step costs more the nearer it is to a wall. */
function middleWay(graph: CellGraph, from: number, goal: number): number[] {
  const { next } = findCheapestPaths(graph, [goal], (length, cell, other) => {
    const room = Math.min(graph.clearances[cell], graph.clearances[other]);
    return length / (room * room);
  });
  const way = [from];
  for (let cell = from; cell !== goal; cell = next[cell]) way.push(next[cell]);
  return way;
}

/** Going out from the heart, the neck is the first narrow cell with none narrower soon after it. */
function findValve(
  graph: CellGraph,
  route: Uint32Array,
  distances: Float64Array,
  space: Space,
): Survey['valve'] {
  const { clearances } = graph;
  const chamber = clearances[route[route.length - 1]];
  const isNeck = (cell: number) =>
    clearances[cell] <= NECK_SHARE * chamber &&
    !route.some(
      (other) =>
        clearances[other] < clearances[cell] - 0.5 &&
        Math.abs(distances[other] - distances[cell]) < chamber / 2,
    );
  const reach = Math.min(CHAMBER_REACH * chamber, (1 - LEAST_APPROACH) * distances[route[0]]);
  const edge = route.findLastIndex((cell) => distances[cell] > reach);
  const found = route.findLastIndex(isNeck);
  const neck = Math.min(Math.max(found, edge), route.length - 2);
  const centreAt = (step: number) => centreOf(vector(), graph, route[clamp(step, 0, route.length - 1)]);
  const axis = directionTo(vector(), centreAt(neck - 2), centreAt(neck + 2));
  // Only a true neck has a narrowest place to look for.
  const span = found === neck ? clearances[route[neck]] : 0;
  const slices = [0, -0.25, 0.25, -0.5, 0.5, -1, 1].map((share) =>
    widestAcross(vec3.scaleAndAdd(vector(), centreAt(neck), axis, share * span), axis, space, chamber),
  );
  return { ...slices.reduce((best, slice) => (slice.radius < best.radius ? slice : best)), axis };
}

/** Climbs to the point with most room, in the plane across an axis. */
function widestAcross(from: Vec3, axis: Vec3, space: Space, limit: number): { centre: Vec3; radius: number } {
  const across = perpendicular(vector(), axis);
  const ways = [across, vec3.cross(vector(), axis, across)];
  let best = { centre: copyOf(from), radius: space.clearance(from, limit) };
  for (const stride of [2, -2, 1, -1, 1, -1, 0.5, -0.5, 0.25, -0.25]) {
    for (const way of ways) {
      const centre = vec3.scaleAndAdd(vector(), best.centre, way, stride);
      const radius = space.clearance(centre, limit);
      if (radius > best.radius) best = { centre, radius };
    }
  }
  return best;
}
