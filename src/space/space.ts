import { type ReadonlyVec3, type Vec3, vector } from '../math/vector';

export interface TriangleMesh {
  /** x, y and z of each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle, anticlockwise as seen from the open side, where play happens. */
  indices: Uint32Array;
}

/** Where a query met the level. Callers own one and reuse it. */
export interface Hit {
  /** How far the ray, or the sphere's centre, travelled before touching. */
  distance: number;
  /** A unit vector away from the wall at the point touched. */
  normal: Vec3;
  triangle: number;
}

export function createHit(): Hit {
  return { distance: 0, normal: vector(), triangle: -1 };
}

/** The solid shape of a level. Triangles block from both sides, and queries allocate nothing. */
export interface Space {
  /**
   * Finds the first touch of a sphere that moves by `move`. A sphere that already touches a wall
   * hits it at distance 0 if it moves inward, and is free to move along it or away.
   */
  sweep(from: ReadonlyVec3, move: ReadonlyVec3, radius: number, hit: Hit): boolean;
  /** Finds the first hit, no farther than `reach`, of a ray with a unit direction. */
  ray(from: ReadonlyVec3, direction: ReadonlyVec3, reach: number, hit: Hit): boolean;
  /** The distance to the nearest wall, or `limit` if none is nearer. */
  clearance(point: ReadonlyVec3, limit: number): number;
}

/** A level with no walls. */
export const openSpace: Space = {
  sweep: () => false,
  ray: () => false,
  clearance: (_point, limit) => limit,
};
