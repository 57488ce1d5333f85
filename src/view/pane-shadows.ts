import { vectorColumn } from '../../components/columns';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';

/** A corner within this many units of a plane counts as lying in it. */
const TOUCHING = 1e-3;

function along(directions: Float64Array, index: number, points: Float64Array, at: number): number {
  const first = 3 * index;
  return (
    directions[first] * points[at] +
    directions[first + 1] * points[at + 1] +
    directions[first + 2] * points[at + 2]
  );
}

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
  const [flatCorners, flatEdgeNormals, flatNormals] = [corners.flat, edgeNormals.flat, normals.flat];

  /** Whether any corner of a triangle is past another's plane: away from the eye, or toward it for a `sign` of -1. */
  function crosses(triangle: number, other: number, sign: number): boolean {
    for (let at = 9 * triangle; at < 9 * triangle + 9; at += 3)
      if (sign * (along(flatNormals, other, flatCorners, at) - distances[other]) > TOUCHING) return true;
    return false;
  }

  function reachesWithinEdges(triangle: number, other: number): boolean {
    for (let side = 3 * other; side < 3 * other + 3; side++) {
      let isWithin = false;
      for (let at = 9 * triangle; at < 9 * triangle + 9 && !isWithin; at += 3)
        isWithin = along(flatEdgeNormals, side, flatCorners, at) > TOUCHING;
      if (!isWithin) return false;
    }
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
      return (
        reachesWithinEdges(far, near) &&
        reachesWithinEdges(near, far) &&
        crosses(far, near, 1) &&
        crosses(near, far, -1)
      );
    },

    /** Lists the balls that overlap a triangle on the screen, and counts them. This is the hot loop. */
    findOverlapping(found: Uint16Array, triangle: number, balls: Float64Array, count: number): number {
      const planes = flatEdgeNormals;
      let length = 0;
      for (let ball = 0; ball < count; ball++) {
        const x = balls[4 * ball];
        const y = balls[4 * ball + 1];
        const z = balls[4 * ball + 2];
        const radius = balls[4 * ball + 3];
        let sidesMet = 0;
        // Counting is quicker than stopping early, which the processor cannot predict.
        for (let at = 9 * triangle; at < 9 * triangle + 9; at += 3)
          sidesMet += +(planes[at] * x + planes[at + 1] * y + planes[at + 2] * z >= -radius);
        if (sidesMet === 3) found[length++] = ball;
      }
      return length;
    },

    isInLineWithCentre(triangle: number, balls: Float64Array, at: number): boolean {
      for (let side = 3 * triangle; side < 3 * triangle + 3; side++)
        if (along(flatEdgeNormals, side, balls, at) < 0) return false;
      return true;
    },

    isBeyond(triangle: number, balls: Float64Array, at: number): boolean {
      return along(flatNormals, triangle, balls, at) > distances[triangle];
    },
  };
}
