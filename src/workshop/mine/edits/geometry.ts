import { Hulls } from '../../../formats/mine/hulls';
import { assembleMine, cornersOf, cubeOf, type Mine, NONE, type Side } from '../../../formats/mine/mine';
import { type MineFile, MOST_COORDINATE, SIDES } from '../../../formats/mine/schema';
import { pointAcross } from '../../../formats/mine/spots';
import { centreOfSide, normalOfSide } from '../../../formats/mine/triangles';
import { remembered } from '../../../formats/remembered';
import { clamp } from '../../../math/scalar';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';

export type Point = MineFile['corners'][number];

/** Units along the edge of a usual cube. */
export const CUBE_SIZE = 10;

export const assembled = remembered(assembleMine);

/** As a file holds it: to a hundredth of a unit, within bounds, and with no negative zero. */
export function pointOf(at: ReadonlyVec3): Point {
  return [0, 1, 2].map(
    (axis) => clamp(Math.round(100 * at[axis]) / 100, -MOST_COORDINATE, MOST_COORDINATE) + 0,
  ) as Point;
}

export const sideFields = (side: Side) => ({ cube: cubeOf(side), side: SIDES[side % 6] });
export const sidesOf = (cube: number): Side[] => SIDES.map((_, place) => 6 * cube + place);

export const isOpening = (file: MineFile, side: Side) => assembled(file).joins[side] !== NONE;
export const openingsOf = (file: MineFile, cube: number) =>
  sidesOf(cube).filter((side) => isOpening(file, side));

export const pointsOf = (file: MineFile, side: Side) =>
  cornersOf(file, side).map((corner) => file.corners[corner]);
export const sideCentre = (file: MineFile, side: Side) => centreOfSide(vector(), assembled(file), side);
export const cubeCentre = (file: MineFile, cube: number) => pointAcross(assembled(file), cube);
export const inwardOf = (file: MineFile, side: Side) => normalOfSide(vector(), assembled(file), side);

export function meanOf(points: readonly ReadonlyVec3[]): Vec3 {
  const mean = vector();
  for (const point of points) vec3.scaleAndAdd(mean, mean, point, 1 / points.length);
  return mean;
}

/** Tells whether a point is in one cube or within some units of it, without surveying the whole mine. */
export function createCubeTest(file: MineFile, cube: number) {
  const mine: Mine = assembled(file);
  const hull = new Hulls({ ...mine, cubes: [mine.cubes[cube]], joins: mine.joins.subarray(6 * cube) });
  return (at: ReadonlyVec3, slack = 0) => hull.holds(0, at) || hull.measure(0, at).gap < slack;
}
