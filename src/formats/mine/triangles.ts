import { type Vec3, vec3, vector } from '../../math/vector';
import type { TriangleMesh } from '../../space/space';
import { CORNERS_OF_SIDE, cornersOf, cubeOf, type Mine, NONE, type Side } from './mine';

const along = vector();
const normal = vector();

/**
 * Which of a side's corners, 0 or 1, its diagonal starts from. Four corners need not lie in a plane:
 * a solid side folds outward, and the two cubes at an opening fold it alike.
 */
export function foldOf(mine: Mine, side: Side): number {
  const corners = cornersOf(mine, side);
  if (mine.joins[side] !== NONE) return corners.indexOf(Math.min(...corners)) % 2;
  const [a, b, c, d] = corners.map((corner) => mine.corners[corner]);
  vec3.cross(normal, vec3.subtract(along, b, a), vec3.subtract(normal, c, a));
  return vec3.dot(normal, vec3.subtract(along, d, a)) >= 0 ? 0 : 1;
}

/** The corners of a side's two triangles, facing into its cube. */
export function trianglesOf(mine: Mine, side: Side): number[] {
  const corners = cornersOf(mine, side);
  const fold = foldOf(mine, side);
  return [0, 1, 2, 0, 2, 3].map((step) => corners[(fold + step) % 4]);
}

/** The mean of a side's four corners. */
export function centreOfSide(out: Vec3, mine: Mine, side: Side): Vec3 {
  const { corners } = mine.cubes[cubeOf(side)];
  vec3.zero(out);
  for (const corner of CORNERS_OF_SIDE[side % 6]) vec3.add(out, out, mine.corners[corners[corner]]);
  return vec3.scale(out, out, 1 / 4);
}

/** A unit vector into a side's cube, or zero for a side with no area. */
export function normalOfSide(out: Vec3, mine: Mine, side: Side): Vec3 {
  const [a, b, c, d] = cornersOf(mine, side).map((corner) => mine.corners[corner]);
  return vec3.normalize(out, vec3.cross(out, vec3.subtract(out, c, a), vec3.subtract(along, d, b)));
}

export function solidSides({ joins }: Mine): Side[] {
  return [...joins.keys()].filter((side) => joins[side] === NONE);
}

/** Triangles `2n` and `2n + 1` of the mesh are those of `sides[n]`. */
export function meshOf(mine: Mine, sides: readonly Side[]): TriangleMesh {
  return {
    positions: Float32Array.from(mine.corners.flat()),
    indices: Uint32Array.from(sides.flatMap((side) => trianglesOf(mine, side))),
  };
}
