import type { ReadonlyVec3 } from '../../../math/vector';
import type { TriangleMesh } from '../../../space/space';
import { type Box, facesOf, meshOf, type Triple } from '../solids';

/** The ship that the player left, with its bow toward +Z. No two boxes overlap. */
export const HULL = {
  body: { centre: [0, 0, 0], size: [70, 40, 240] },
  bow: { centre: [0, -4, 150], size: [44, 26, 60] },
  engines: { centre: [0, 0, -145], size: [100, 56, 50] },
  tower: { centre: [0, 38, -85], size: [28, 36, 34] },
  portHangar: { centre: [55, -4, 10], size: [40, 20, 100] },
  starboardHangar: { centre: [-55, -4, 10], size: [40, 20, 100] },
} as const satisfies Record<string, Box>;

export const REACTOR_AT: Triple = [0, 33.5, 30];
export const HULL_GUNS_AT: readonly Triple[] = [
  [24, 24.5, 95],
  [-24, 24.5, 95],
  [60, 10.5, -20],
  [-60, 10.5, -20],
];
/** Just outside the port hangar, and heading away from it. */
export const LAUNCH = { at: [82, -4, 10], heading: [1, 0, 0.35] } as const;

/** Units from the middle of the ship. Past this, the player is turned back. */
export const BOUNDARY = 520;

/** Whether a point is inside the hull, or within `margin` units of it along every axis. */
export function isInHull(point: ReadonlyVec3, margin = 0): boolean {
  return Object.values(HULL).some(({ centre, size }) =>
    centre.every((middle, axis) => Math.abs(point[axis] - middle) < size[axis] / 2 + margin),
  );
}

export function hullTriangles(): TriangleMesh {
  return meshOf(...Object.values(HULL).map(facesOf));
}
