export interface Sightlines {
  /** The distance to the nearest wall, negative in the solid. It must reach below `-GRAZE` there. */
  depthAt(x: number, y: number, z: number): number;
  /** Units beyond which nothing need be drawn. */
  sight: number;
}

/** The least x, y and z, and then the greatest. */
export type Box = Float64Array;

/** Units of solid that a line of sight may graze. This makes up for the lines not tried, and for coarser walls. */
const GRAZE = 4;
const LINES_PER_PAIR = 160;
/** Units. A line advances by at least this much. */
const LEAST_STRIDE = 2;

// Multiples of these two, less their whole parts, spread evenly over a square.
const SPREAD_FROM = 0.7548776662466927;
const SPREAD_TO = 0.5698402909980532;

/** Lists, in order, the regions that each can see, by trying lines between their viewpoints (x, y and z of each). */
export function findSights(viewpoints: number[][], bounds: Box[], sightlines: Sightlines): number[][] {
  const sights = bounds.map((): number[] => []);
  for (let from = 0; from < bounds.length; from++) {
    sights[from].push(from);
    for (let to = from + 1; to < bounds.length; to++) {
      if (!boxesWithin(bounds[from], bounds[to], sightlines.sight)) continue;
      if (!canSee(viewpoints[from], viewpoints[to], sightlines)) continue;
      sights[from].push(to);
      sights[to].push(from);
    }
  }
  return sights;
}

function canSee(eyes: number[], targets: number[], { depthAt }: Sightlines): boolean {
  for (let line = 0; line < LINES_PER_PAIR; line++) {
    const eye = pointAt(eyes, line * SPREAD_FROM);
    const target = pointAt(targets, line * SPREAD_TO);
    const x = targets[target] - eyes[eye];
    const y = targets[target + 1] - eyes[eye + 1];
    const z = targets[target + 2] - eyes[eye + 2];
    const length = Math.sqrt(x * x + y * y + z * z);
    let room = GRAZE;
    for (let gone = room + LEAST_STRIDE; gone < length && room >= 0; gone += room + LEAST_STRIDE) {
      const share = gone / length;
      room = GRAZE + depthAt(eyes[eye] + x * share, eyes[eye + 1] + y * share, eyes[eye + 2] + z * share);
    }
    if (room >= 0) return true;
  }
  return false;
}

function pointAt(points: number[], turns: number): number {
  return 3 * Math.floor(((turns - Math.floor(turns)) * points.length) / 3);
}

export function emptyBox(): Box {
  return new Float64Array(6).fill(Infinity).fill(-Infinity, 3);
}

export function growBox(box: Box, points: Float32Array, point: number, radius: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const value = points[3 * point + axis];
    if (value - radius < box[axis]) box[axis] = value - radius;
    if (value + radius > box[axis + 3]) box[axis + 3] = value + radius;
  }
}

export function boxesWithin(one: Box, other: Box, reach: number): boolean {
  let squaredGap = 0;
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(0, one[axis] - other[axis + 3], other[axis] - one[axis + 3]);
    squaredGap += gap * gap;
  }
  return squaredGap <= reach * reach;
}
