import source from '../../../assets/models/mallard/duck.model.json';
import { createFigure } from '../../formats/model/figure';
import { checkModel } from '../../formats/model/schema';
import { type ReadonlyQuat, toLocal } from '../../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';

/** The radius of a sphere that holds the model in every pose. */
export const DUCK_REACH = 1.3;

const FILE = 'duck.model.json';
const figure = createFigure(checkModel(source, FILE), FILE);

const start = vector();
const heading = vector();
const firstEdge = vector();
const secondEdge = vector();
const offset = vector();
const across = vector();

/** Möller and Trumbore's test, from either side, of the ray in `start` and `heading`. */
function rangeToTriangle(a: ReadonlyVec3, b: ReadonlyVec3, c: ReadonlyVec3): number {
  vec3.subtract(firstEdge, b, a);
  vec3.subtract(secondEdge, c, a);
  const determinant = vec3.dot(firstEdge, vec3.cross(across, heading, secondEdge));
  const u = vec3.dot(vec3.subtract(offset, start, a), across) / determinant;
  if (!(u >= 0 && u <= 1)) return Infinity;
  const v = vec3.dot(heading, vec3.cross(across, offset, firstEdge)) / determinant;
  const range = vec3.dot(secondEdge, across) / determinant;
  return v >= 0 && u + v <= 1 && range >= 0 ? range : Infinity;
}

/** How far along a unit ray it first meets the finest model's triangles, posed at `wingPhase`; Infinity for a miss. */
export function rayHitsDuck(
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
  position: ReadonlyVec3,
  facing: ReadonlyQuat,
  wingPhase: number,
): number {
  vec3.subtract(start, from, position);
  const nearest = vec3.scaleAndAdd(offset, start, direction, Math.max(0, -vec3.dot(start, direction)));
  if (vec3.squaredLength(nearest) > DUCK_REACH * DUCK_REACH) return Infinity;

  toLocal(start, start, facing);
  toLocal(heading, direction, facing);
  figure.pose(wingPhase);
  const { corners } = figure;
  let range = Infinity;
  for (let first = 0; first < corners.length; first += 3) {
    range = Math.min(range, rangeToTriangle(corners[first], corners[first + 1], corners[first + 2]));
  }
  return range;
}
