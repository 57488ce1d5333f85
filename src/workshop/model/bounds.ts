import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { type Doc, isWithin, type Path } from './document';
import { inverseOf, layOut, placedAt, through } from './layout';

export interface Box {
  least: ReadonlyVec3;
  most: ReadonlyVec3;
}

/** Each bit of a corner's number says which end of an axis it is at. */
export function cornersOf({ least, most }: Box): Vec3[] {
  return Array.from({ length: 8 }, (_, bits) =>
    vector(...[0, 1, 2].map((axis) => ((bits >> axis) & 1 ? most : least)[axis])),
  );
}

export const middleOf = ({ least, most }: Box) => vec3.lerp(vector(), least, most, 0.5);

export function boxRound(points: readonly ReadonlyVec3[]): Box {
  const ends = (pick: typeof Math.min) =>
    vector(
      ...[0, 1, 2].map((axis) =>
        points.reduce((end, point) => pick(end, point[axis]), points[0]?.[axis] ?? 0),
      ),
    );
  return { least: ends(Math.min), most: ends(Math.max) };
}

/** Round a part and all that it holds, in its own axes. */
export function boxOf(doc: Doc, path: Path): Box {
  const outer = placedAt(doc, path).copies;
  const inward = inverseOf(outer[0].matrix);
  const branch = layOut(doc).levels[path[0]].filter((placed) => isWithin(placed.path, path));
  return boxRound(
    branch.flatMap(({ body, copies }) => {
      const corners = body ? cornersOf(body) : [];
      // Those within the first copy of the part come first.
      const own = copies.slice(0, copies.length / outer.length);
      return own.flatMap(({ matrix }) => corners.map((corner) => through(inward, through(matrix, corner))));
    }),
  );
}
