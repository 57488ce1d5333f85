import { cos, DEGREE, sin, TAU } from '../../math/trig';
import { directionTo, perpendicular, type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { blendRows } from '../texture/blend';
import type { ShapeOf } from './schema';
import { gridSurface, type Surface } from './surface';

type Curve = Pick<ShapeOf<'tube'>, 'path' | 'coil'>;

/** How far a tube's cap stands out from its end, in radii. Smooth shading makes this look round. */
const CAP_HEIGHT = 0.6;

/** Samples at both ends of, and between, a number of equal steps from 0 to 1. */
function sample<Value>(steps: number, valueAt: (share: number) => Value): Value[] {
  return Array.from({ length: steps + 1 }, (_, step) => valueAt(step / steps));
}

/** A point on the Catmull-Rom curve through some points, of any number of dimensions. */
function spline(points: readonly (readonly number[])[], share: number): number[] {
  const place = share * (points.length - 1);
  const index = Math.min(Math.floor(place), points.length - 2);
  const t = place - index;
  return points[index].map((b, axis) => {
    const c = points[index + 1][axis];
    const a = points[index - 1]?.[axis] ?? 2 * b - c;
    const d = points[index + 2]?.[axis] ?? 2 * c - b;
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  });
}

export function radiusAt(radii: number[], share: number): number {
  return blendRows(
    radii.map((radius) => [radius]),
    share,
  )[0];
}

/** For each point of a line, its direction and a way to reach round it. The frames turn as little as they can. */
function framesAlong(line: ReadonlyVec3[]) {
  const carried = perpendicular(vector(), directionTo(vector(), line[0], line[1]));
  return line.map((centre, index) => {
    const ahead = directionTo(vector(), line[index - 1] ?? centre, line[index + 1] ?? centre);
    const above = vec3.normalize(vector(), vec3.cross(vector(), ahead, carried));
    const side = vec3.cross(vector(), above, ahead);
    vec3.copy(carried, side);
    const around = (angle: number, radius: number): Vec3 => {
      const point = vec3.scaleAndAdd(vector(), centre, side, radius * cos(angle));
      return vec3.scaleAndAdd(point, point, above, radius * sin(angle));
    };
    return { centre, ahead, around };
  });
}

export function pointsAlong({ path, coil }: Curve, steps: number): ReadonlyVec3[] {
  const line = sample(steps, (share) => spline(path, share));
  if (!coil) return line;
  return framesAlong(line).map(({ around }, step) =>
    around(coil.phase * DEGREE + (TAU * coil.turns * step) / steps, radiusAt(coil.radii, step / steps)),
  );
}

export function stick(from: ReadonlyVec3, to: ReadonlyVec3, radius: number, sides: number): Surface {
  return gridSurface(
    framesAlong([from, to]).map(({ around }) => sample(sides, (share) => around(TAU * share, radius))),
  );
}

export function tube(shape: ShapeOf<'tube'>): Surface {
  const { radii, sides, steps } = shape;
  const frames = framesAlong(pointsAlong(shape, steps));
  const rings = frames.map(({ around }, step) => {
    const radius = radiusAt(radii, step / steps);
    return sample(sides, (share) => around(TAU * share, radius));
  });
  const cap = ({ centre, ahead }: (typeof frames)[number], reach: number) =>
    reach === 0 ? [] : [sample(sides, () => vec3.scaleAndAdd(vector(), centre, ahead, CAP_HEIGHT * reach))];
  return gridSurface([
    ...cap(frames[0], -radii[0]),
    ...rings,
    ...cap(frames[steps], radii[radii.length - 1]),
  ]);
}

function revolve(profile: readonly (readonly number[])[], sides: number): Surface {
  return gridSurface(
    profile.map(([radius, z]) =>
      sample(sides, (share) => vector(radius * cos(TAU * share), radius * sin(TAU * share), z)),
    ),
  );
}

export function lathe({ profile, sides, steps }: ShapeOf<'lathe'>): Surface {
  return revolve(steps ? sample(steps, (share) => spline(profile, share)) : profile, sides);
}

export function globe({ radius, sides }: ShapeOf<'globe'>): Surface {
  const meridian = (share: number) => [radius * sin(Math.PI * share), -radius * cos(Math.PI * share)];
  return revolve(sample(Math.ceil(sides / 2), meridian), sides);
}

export function torus({ radius, thickness, knot, sides, steps }: ShapeOf<'torus'>): Surface {
  const { laps, turns, radius: swing } = knot ?? { laps: 1, turns: 0, radius: 0 };
  const pointAt = (share: number, offCore: number) => {
    const [lap, turn] = [TAU * laps * share, TAU * turns * share];
    const reach = radius + offCore * cos(turn);
    return vector(reach * cos(lap), reach * sin(lap), offCore * sin(turn));
  };
  // Frames taken from the ring itself, unlike a tube's, meet where they began.
  const ringAt = (share: number) => {
    const centre = pointAt(share, swing);
    const ahead = directionTo(vector(), pointAt(share - 1 / steps, swing), pointAt(share + 1 / steps, swing));
    const side = directionTo(vector(), centre, pointAt(share, swing + 1));
    const above = vec3.cross(vector(), ahead, side);
    return sample(sides, (around) => {
      const point = vec3.scaleAndAdd(vector(), centre, side, thickness * cos(TAU * around));
      return vec3.scaleAndAdd(point, point, above, thickness * sin(TAU * around));
    });
  };
  return gridSurface(sample(steps, ringAt));
}

/** A globe as large as the bevel, with its eighths pulled apart to the corners. */
export function box({ size, bevel, steps }: ShapeOf<'box'>): Surface {
  const radius = Math.min(bevel, Math.min(...size) / 2);
  const [x, y, z] = size.map((side) => side / 2 - radius);
  const rowAt = (latitude: number, end: number) => {
    const row = [0, 1, 2, 3].flatMap((quarter) => {
      const middle = (TAU * (quarter + 0.5)) / 4;
      return sample(steps, (share) => {
        const longitude = (TAU * (quarter + share)) / 4;
        return vector(
          Math.sign(cos(middle)) * x + radius * cos(latitude) * cos(longitude),
          Math.sign(sin(middle)) * y + radius * cos(latitude) * sin(longitude),
          end * z + radius * sin(latitude),
        );
      });
    });
    return [...row, row[0]];
  };
  const back = sample(steps, (share) => rowAt((TAU * (share - 1)) / 4, -1));
  const front = sample(steps, (share) => rowAt((TAU * share) / 4, 1));
  const middleOf = (end: number) => back[0].map(() => vector(0, 0, (end * size[2]) / 2));
  return gridSurface([middleOf(-1), ...back, ...front, middleOf(1)]);
}

export function sheet({ rows, sides, steps }: ShapeOf<'sheet'>): Surface {
  const columns = sample(sides, (share) => rows.map((row) => spline(row, share)));
  return gridSurface(sample(steps, (share) => columns.map((column) => spline(column, share))));
}
