import { vectorColumn } from '../../components/columns';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';

/** A corner within this many units of a plane counts as lying in it. */
const TOUCHING = 1e-3;

/**
 * What each of some triangles covers, as the eye sees it: the space within three planes through the eye and
 * its edges, and beyond its own. A ball is four numbers from `at`: its place from the eye, and its radius.
 */
export function createPaneShadows(capacity: number) {
  const corners = vectorColumn(3 * capacity);
  /** Of the planes through the edges, pointing inward. */
  const edgeNormals = vectorColumn(3 * capacity);
  /** Pointing away from the eye. */
  const normals = vectorColumn(capacity);
  const distances = new Float64Array(capacity);
  const edge = vector();

  function along(directions: Float64Array, index: number, points: Float32Array, at: number): number {
    const first = 3 * index;
    return (
      directions[first] * points[at] +
      directions[first + 1] * points[at + 1] +
      directions[first + 2] * points[at + 2]
    );
  }

  /** Whether any corner of a triangle is past a plane: along its normal, or against it for a `sign` of -1. */
  function crosses(triangle: number, normal: ReadonlyVec3, distance: number, sign: number): boolean {
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
      if (sign * (vec3.dot(corners[corner], normal) - distance) > TOUCHING) return true;
    return false;
  }

  function reachesWithinEdges(triangle: number, of: number): boolean {
    for (let side = 3 * of; side < 3 * of + 3; side++)
      if (!crosses(triangle, edgeNormals[side], 0, 1)) return false;
    return true;
  }

  return {
    cast(triangle: number, eye: ReadonlyVec3, a: ReadonlyVec3, b: ReadonlyVec3, c: ReadonlyVec3): void {
      const first = 3 * triangle;
      const normal = normals[triangle];
      vec3.subtract(corners[first], a, eye);
      vec3.subtract(corners[first + 1], b, eye);
      vec3.subtract(corners[first + 2], c, eye);
      vec3.normalize(normal, vec3.cross(normal, vec3.subtract(edge, b, a), vec3.subtract(normal, c, a)));
      const winding = vec3.dot(normal, corners[first]) < 0 ? -1 : 1;
      distances[triangle] = vec3.dot(vec3.scale(normal, normal, winding), corners[first]);
      for (let side = 0; side < 3; side++) {
        vec3.cross(edge, corners[first + side], corners[first + ((side + 1) % 3)]);
        vec3.scale(edgeNormals[first + side], vec3.normalize(edge, edge), winding);
      }
    },

    /** Whether one triangle covers some of another. */
    hides(near: number, far: number): boolean {
      const canHide =
        crosses(far, normals[near], distances[near], 1) && crosses(near, normals[far], distances[far], -1);
      return canHide && reachesWithinEdges(far, near) && reachesWithinEdges(near, far);
    },

    /** How much of a ball is in line with a triangle, whether before it or behind. */
    overlap(triangle: number, balls: Float32Array, at: number): 'none' | 'rim' | 'centre' {
      let least = 0;
      for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
        const within = along(edgeNormals.flat, side, balls, at);
        if (within < -balls[at + 3]) return 'none';
        if (within < least) least = within;
      }
      return least < 0 ? 'rim' : 'centre';
    },

    isBeyond(triangle: number, balls: Float32Array, at: number): boolean {
      return along(normals.flat, triangle, balls, at) > distances[triangle];
    },
  };
}
