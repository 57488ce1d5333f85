import { vec3, vector } from '../../math/vector';
import type { TriangleMesh } from '../../space/space';
import type { DepthField } from './depth-field';
import { squaredSpan } from './smooth';

/** Units that a drawn wall may seem to cut into the lumen. With the sampling's error, it stays under 0.6. */
const ALLOWED_DEPTH = 0.15;
/** Units between the points tested on a triangle, where it lies close to the wall. */
const SAMPLE_GAP = 2;
/** Units. A triangle with shorter sides than this is clear if its middle is. */
const SMALL_SIDE = 5;
/** A push goes this many units further than it must, so that neighbours do not nudge each other for ever. */
const OVERSHOOT = 0.1;

const deepest = { depth: 0, weights: vector(), point: vector() };
const slope = vector();

/** Samples spread out away from the wall, which a triangle seldom meets head on. */
function strideAt(depth: number): number {
  return SAMPLE_GAP + 1.5 * Math.abs(depth);
}

/** Finds whether a triangle cuts into the lumen, and leaves its deepest point in `deepest`. */
export function cutsLumen(
  { positions, indices }: TriangleMesh,
  triangle: number,
  field: DepthField,
): boolean {
  // Lines run parallel to the longest side, so that a sliver needs few.
  let apex = 0;
  let squaredBase = 0;
  let squaredSide = 0;
  for (let corner = 0; corner < 3; corner++) {
    const span = squaredSpan(
      positions,
      indices[3 * triangle + ((corner + 1) % 3)],
      indices[3 * triangle + ((corner + 2) % 3)],
    );
    squaredSide = Math.max(squaredSide, Math.min(span, squaredBase));
    if (span < squaredBase) continue;
    squaredBase = span;
    apex = corner;
  }
  const a = 3 * indices[3 * triangle + ((apex + 1) % 3)];
  const b = 3 * indices[3 * triangle + ((apex + 2) % 3)];
  const c = 3 * indices[3 * triangle + apex];
  const base = Math.sqrt(squaredBase);
  if (base < SMALL_SIDE) {
    const x = (positions[a] + positions[b] + positions[c]) / 3;
    const y = (positions[a + 1] + positions[b + 1] + positions[c + 1]) / 3;
    const z = (positions[a + 2] + positions[b + 2] + positions[c + 2]) / 3;
    if (field.depthAt(x, y, z) < ALLOWED_DEPTH) return false;
  }
  // Each sample waits on the last, so this keeps a slow division out of the loop.
  const perBase = 1 / base;
  const side = Math.sqrt(squaredSide);
  deepest.depth = ALLOWED_DEPTH;
  for (let up = 0; ; ) {
    let lineDepth = -Infinity;
    for (let along = 0; ; ) {
      const back = 1 - up - along;
      const x = back * positions[a] + along * positions[b] + up * positions[c];
      const y = back * positions[a + 1] + along * positions[b + 1] + up * positions[c + 1];
      const z = back * positions[a + 2] + along * positions[b + 2] + up * positions[c + 2];
      const depth = field.depthAt(x, y, z);
      lineDepth = Math.max(lineDepth, depth);
      if (depth > deepest.depth) {
        deepest.depth = depth;
        deepest.weights[(apex + 1) % 3] = back;
        deepest.weights[(apex + 2) % 3] = along;
        deepest.weights[apex] = up;
        vec3.set(deepest.point, x, y, z);
      }
      if (along >= 1 - up) break;
      along = Math.min(1 - up, along + strideAt(depth) * perBase);
    }
    if (up >= 1) return deepest.depth > ALLOWED_DEPTH;
    up = Math.min(1, up + strideAt(lineDepth) / side);
  }
}

/**
 * Moves a triangle's corners, as little as will do, so that its deepest point leaves the lumen.
 * Returns false if the triangle was clear already.
 */
export function pushOut(mesh: TriangleMesh, triangle: number, field: DepthField): boolean {
  if (!cutsLumen(mesh, triangle, field)) return false;
  const { depth, weights, point } = deepest;
  const x = point[0];
  const y = point[1];
  const z = point[2];
  slope[0] = field.depthAt(x + 1, y, z) - field.depthAt(x - 1, y, z);
  slope[1] = field.depthAt(x, y + 1, z) - field.depthAt(x, y - 1, z);
  slope[2] = field.depthAt(x, y, z + 1) - field.depthAt(x, y, z - 1);
  vec3.normalize(slope, slope);
  const push = (depth + OVERSHOOT) / vec3.squaredLength(weights);
  for (let corner = 0; corner < 3; corner++) {
    const at = 3 * mesh.indices[3 * triangle + corner];
    for (let axis = 0; axis < 3; axis++) mesh.positions[at + axis] -= push * weights[corner] * slope[axis];
  }
  return true;
}

const MOST_ROUNDS = 30;

/**
 * Pushes a whole surface out of the lumen, and gives the vertices that would not settle. A triangle between
 * `held` vertices is trusted: it is unsimplified, and may bound tissue too thin for the field to show.
 */
export function pushAllOut(mesh: TriangleMesh, field: DepthField, held: Uint8Array): number[] {
  const { positions, indices } = mesh;
  const movedInRound = new Uint8Array(positions.length / 3);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let settled = true;
    for (let triangle = 0; 3 * triangle < indices.length; triangle++) {
      const a = indices[3 * triangle];
      const b = indices[3 * triangle + 1];
      const c = indices[3 * triangle + 2];
      if (Math.max(movedInRound[a], movedInRound[b], movedInRound[c]) < round) continue;
      if ((held[a] && held[b] && held[c]) || !pushOut(mesh, triangle, field)) continue;
      movedInRound[a] = movedInRound[b] = movedInRound[c] = round + 1;
      settled = false;
    }
    if (settled) return [];
  }
  return [...movedInRound.keys()].filter((vertex) => movedInRound[vertex] === MOST_ROUNDS);
}
