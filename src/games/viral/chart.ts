import { directionTo, type Vec3, vec3, vector } from '../../math/vector';
import { type CellGraph, centreOf, findPaths } from '../../space/cells';
import type { Body } from './level';

/** What the rules need to know of each cell, worked out from the shape of the level. */
export interface Chart {
  route: Uint32Array;
  heart: number;
  /** Units along the vessel from each cell to the middle of the heart. */
  toHeart: Float64Array;
  /** The place in the route that is nearest to each cell. */
  junction: Uint32Array;
  /** Units by which each cell lies beyond the width of the main vessel. Above 0, it is in a side branch. */
  depthInBranch: Float64Array;
  /** The first place in the route that is past the valve. */
  valveIndex: number;
  /** The flow through each cell, as a share of the flow along the route. */
  flow: Vec3[];
}

/** Units of slack for cells that hug the main vessel's wall. */
const WALL_MARGIN = 5;
const FLOW_IN_BRANCHES = 0.3;
const FLOW_IN_HEART = 0.25;
const FLOW_SMOOTHINGS = 3;

/** Away from the heart, evened out over neighbours so that the cells' zigzags cancel. */
function downstreamOf(graph: CellGraph, next: Uint32Array): Vec3[] {
  let flow = Array.from(next, (upstream, cell) =>
    directionTo(vector(), centreOf(vector(), graph, upstream), centreOf(vector(), graph, cell)),
  );
  for (let pass = 0; pass < FLOW_SMOOTHINGS; pass++) {
    const rough = flow;
    flow = rough.map((own, cell) => {
      const sum = vec3.copy(vector(), own);
      for (const other of graph.links.subarray(graph.firstLink[cell], graph.firstLink[cell + 1])) {
        vec3.add(sum, sum, rough[other]);
      }
      return vec3.normalize(sum, sum);
    });
  }
  return flow;
}

export function chartOf({
  graph,
  route,
  heart,
  valve,
}: Pick<Body, 'graph' | 'route' | 'heart' | 'valve'>): Chart {
  const toHeart = findPaths(graph, heart);
  const toRoute = findPaths(graph, ...route);
  const gapsToValve = Array.from(route, (cell) =>
    vec3.distance(centreOf(vector(), graph, cell), valve.centre),
  );
  // However near the valve is to the start, there is a step to take before it.
  const valveIndex = Math.max(1, gapsToValve.indexOf(Math.min(...gapsToValve))) + 1;

  const junction = toRoute.next.map((_, start) => {
    let cell = start;
    while (toRoute.next[cell] !== cell) cell = toRoute.next[cell];
    return route.indexOf(cell);
  });
  const depthInBranch = toRoute.distances.map(
    (distance, cell) => distance - graph.clearances[route[junction[cell]]] - WALL_MARGIN,
  );
  const flow = downstreamOf(graph, toHeart.next);
  flow.forEach((velocity, cell) => {
    if (junction[cell] >= valveIndex) vec3.scale(velocity, velocity, -FLOW_IN_HEART);
    else if (depthInBranch[cell] > 0) vec3.scale(velocity, velocity, FLOW_IN_BRANCHES);
  });
  return { route, heart, toHeart: toHeart.distances, junction, depthInBranch, valveIndex, flow };
}

/** Units from the start to the valve. */
export function journeyLength({ toHeart, route, valveIndex }: Chart): number {
  // A scan that is all chamber has no journey, and progress is a share of this.
  return Math.max(1, toHeart[route[0]] - toHeart[route[Math.max(0, valveIndex - 1)]]);
}

export function isInHeart(chart: Chart, cell: number): boolean {
  return chart.junction[cell] >= chart.valveIndex;
}
