import { type Vec3, vec3, vector } from '../../../math/vector';
import { BLOOD, type Part } from './table';

export interface Place {
  name: string;
  at: Vec3;
  radius: number;
}

/** Units between the points that stand for a curve. */
const POINT_GAP = 7;

/** Points along the Catmull–Rom curve through a part's knots. */
export function traceCentreLine({ name, knots }: Part): Place[] {
  const last = knots.length - 1;
  return knots.slice(1).flatMap((to, stretch) => {
    const from = knots[stretch];
    const before = knots[Math.max(stretch - 1, 0)];
    const after = knots[Math.min(stretch + 2, last)];
    const steps = Math.ceil(vec3.distance(from, to) / POINT_GAP);
    return Array.from({ length: stretch + 1 === last ? steps + 1 : steps }, (_, step) => {
      const [x, y, z, radius] = from.map((_, i) =>
        catmullRom(before[i], from[i], to[i], after[i], step / steps),
      );
      return { name: typeof name === 'string' ? name : name[stretch], at: vector(x, y, z), radius };
    });
  });
}

function catmullRom(before: number, from: number, to: number, after: number, share: number): number {
  const square = 2 * before - 5 * from + 4 * to - after;
  const cube = 3 * (from - to) + after - before;
  return from + 0.5 * share * (to - before + share * (square + share * cube));
}

/** Named points along every vessel. A branch's name begins only once it has left the wider part. */
export function namePlaces(): Place[] {
  const lines = BLOOD.map(traceCentreLine);
  const swallows = (wide: Place, place: Place) =>
    wide.radius > 1.5 * place.radius && vec3.distance(wide.at, place.at) < wide.radius + place.radius;
  return lines.flatMap((line) =>
    line.filter(
      (place) => !lines.some((other) => other !== line && other.some((wide) => swallows(wide, place))),
    ),
  );
}
