import type { ReadonlyQuat } from '../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';

/** Four floats for each plane: its inward unit normal, and how far inside it the origin is. */
export type Planes = Float64Array;

const PLANE_FLOATS = 4;
const FRUSTUM_PLANES = 6;

const normal = vector();

export function createPlanes(): Planes {
  return new Float64Array(FRUSTUM_PLANES * PLANE_FLOATS);
}

/** The planes round what an eye sees, from the eye itself to `reach` units straight ahead. It looks along its +Z. */
export function frustumPlanes(
  out: Planes,
  position: ReadonlyVec3,
  facing: ReadonlyQuat,
  tanHalfWidth: number,
  tanHalfHeight: number,
  reach: number,
): Planes {
  for (let plane = 0; plane < FRUSTUM_PLANES; plane++) {
    const side = plane % 2 === 0 ? 1 : -1;
    if (plane < 2) vec3.set(normal, side, 0, tanHalfWidth);
    else if (plane < 4) vec3.set(normal, 0, side, tanHalfHeight);
    else vec3.set(normal, 0, 0, side);
    vec3.transformQuat(normal, vec3.normalize(normal, normal), facing);
    out.set(normal, plane * PLANE_FLOATS);
    out[plane * PLANE_FLOATS + 3] = -vec3.dot(normal, position);
  }
  out[FRUSTUM_PLANES * PLANE_FLOATS - 1] += reach;
  return out;
}

/** False only if a box is wholly outside one of the planes, by more than `margin` units. */
export function boxIsWithin(boxes: Float64Array, box: number, planes: Planes, margin = 0): boolean {
  for (let plane = 0; plane < planes.length; plane += PLANE_FLOATS) {
    let inside = planes[plane + 3] + margin;
    for (let axis = 0; axis < 3; axis++) {
      const part = planes[plane + axis];
      inside += part * boxes[box + axis + (part > 0 ? 3 : 0)];
    }
    if (inside < 0) return false;
  }
  return true;
}

/** The same for a sphere. */
export function sphereIsWithin(centre: ReadonlyVec3, radius: number, planes: Planes): boolean {
  for (let at = 0; at < planes.length; at += PLANE_FLOATS) {
    const inside = centre[0] * planes[at] + centre[1] * planes[at + 1] + centre[2] * planes[at + 2];
    if (inside + planes[at + 3] < -radius) return false;
  }
  return true;
}
