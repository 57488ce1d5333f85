import { type Vec3, vec3, vector } from '../../math/vector';
import { TRIANGLE_SIZE } from '../../space/mesh-layout';
import { HULL_SIZE, type Hulls } from './hulls';
import { cubeOf, type Mine, type Side } from './mine';
import { centreOfSide } from './triangles';

/** How far across a cube each row of spots lies. */
const SHARES = [0.5, 0.3, 0.7, 0.12, 0.88];
/** Units from a side at which a line into its cube starts. */
const STEP_IN = 1e-4;

/** The point that lies some share of the way across a cube on each of its own three axes. */
export function pointAcross(mine: Mine, cube: number, shares = [0.5, 0.5, 0.5]): Vec3 {
  const point = vector();
  for (const [place, corner] of mine.cubes[cube].corners.entries()) {
    let weight = 1;
    for (let axis = 0; axis < 3; axis++) weight *= place & (1 << axis) ? shares[axis] : 1 - shares[axis];
    vec3.scaleAndAdd(point, point, mine.corners[corner], weight);
  }
  return point;
}

/** Halfway across a cube from the middle of each triangle. These are inside it, however it is bent. */
export function* spotsOffSides(hulls: Hulls, cube: number): Generator<Vec3, undefined> {
  for (let at = HULL_SIZE * cube; at < HULL_SIZE * (cube + 1); at += TRIANGLE_SIZE) {
    const [a, b, c] = [0, 3, 6].map((corner) => hulls.triangles.subarray(at + corner, at + corner + 3));
    const inward = vec3.subtract(vector(), b, a);
    const spot = vec3.subtract(vector(), c, a);
    vec3.normalize(inward, vec3.cross(inward, inward, spot));
    vec3.lerp(spot, vec3.lerp(spot, a, b, 1 / 2), c, 1 / 3);
    vec3.scaleAndAdd(spot, spot, inward, STEP_IN);
    const across = hulls.crossing(cube, spot, inward);
    if (across < Infinity && hulls.holds(cube, vec3.scaleAndAdd(spot, spot, inward, across / 2))) yield spot;
  }
}

/** Points spread through the inside of a cube. A flat one may have none. */
export function spotsIn(mine: Mine, hulls: Hulls, cube: number): Vec3[] {
  const grid = SHARES.flatMap((x) =>
    SHARES.flatMap((y) => SHARES.map((z) => pointAcross(mine, cube, [x, y, z]))),
  );
  return [...grid.filter((spot) => hulls.holds(cube, spot)), ...spotsOffSides(hulls, cube)];
}

/** The point of a side's own triangles that is nearest to its centre, which a fold may leave in the air. */
export function middleOf(mine: Mine, hulls: Hulls, side: Side): Vec3 {
  return hulls.nearestOn(vector(), side, centreOfSide(vector(), mine, side));
}

/** Points spread over a side's own triangles. */
export function spotsOn(mine: Mine, hulls: Hulls, side: Side): Vec3[] {
  const axis = Math.floor((side % 6) / 2);
  return SHARES.flatMap((first) =>
    SHARES.map((second) => {
      const shares = [first, second];
      shares.splice(axis, 0, side % 2);
      return hulls.nearestOn(vector(), side, pointAcross(mine, cubeOf(side), shares));
    }),
  );
}
