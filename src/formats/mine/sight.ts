import type { ReadonlyQuat } from '../../math/rotation';
import { FORWARD, type ReadonlyVec3, RIGHT, UP, vec3, vector } from '../../math/vector';
import { TRIANGLE_SIZE } from '../../space/mesh-layout';
import { hullsOf, SIDE_SIZE } from './hulls';
import { cubeOf, type Mine, NONE, type Side } from './mine';

interface View {
  position: ReadonlyVec3;
  /** +Z is ahead and +Y is up. */
  facing: ReadonlyQuat;
  tanHalfWidth: number;
  tanHalfHeight: number;
  /** Units ahead of the eye, as a camera's far plane is. */
  reach: number;
}

/** Gives 1 for each cube that may be seen. The array is reused. */
export type Sight = (view: View, isOpaque: (wall: number) => boolean) => Uint8Array;

/** Units. An eye this near to a cube counts as inside it too, so that rounding at an opening hides nothing. */
const TOUCHING = 1e-3;
/** A cube whose window has widened this often gets the whole view, which bounds the work in a cavern. */
const MOST_VISITS = 8;
/** A window is a rectangle of the view, in tangents: how far it goes right, up, left and down. */
const WINDOW_SIZE = 4;

const right = vector();
const up = vector();
const ahead = vector();
/** A triangle's corners as the eye has them: to the right, above and ahead. */
const seen = new Float64Array(TRIANGLE_SIZE);
const wholeView = new Float64Array(WINDOW_SIZE);
const through = new Float64Array(WINDOW_SIZE);

function turnToEye(triangles: Float32Array, at: number, { position }: View): void {
  for (let corner = 0; corner < TRIANGLE_SIZE; corner += 3) {
    const x = triangles[at + corner] - position[0];
    const y = triangles[at + corner + 1] - position[1];
    const z = triangles[at + corner + 2] - position[2];
    seen[corner] = x * right[0] + y * right[1] + z * right[2];
    seen[corner + 1] = x * up[0] + y * up[1] + z * up[2];
    seen[corner + 2] = x * ahead[0] + y * ahead[1] + z * ahead[2];
  }
}

/** A ray leaves a cube only through a triangle that faces the eye. */
function facesEye(): boolean {
  return (
    seen[0] * (seen[4] * seen[8] - seen[5] * seen[7]) +
      seen[1] * (seen[5] * seen[6] - seen[3] * seen[8]) +
      seen[2] * (seen[3] * seen[7] - seen[4] * seen[6]) >=
    0
  );
}

/** Widens `through` to take in the part of the triangle that is ahead of the eye. */
function outline(): void {
  for (let from = 6, to = 0; to < TRIANGLE_SIZE; from = to, to += 3) {
    const fromDepth = seen[from + 2];
    const depth = seen[to + 2];
    for (let axis = 0; axis < 2; axis++) {
      if (depth > 0) {
        through[axis] = Math.max(through[axis], seen[to + axis] / depth);
        through[axis + 2] = Math.max(through[axis + 2], -seen[to + axis] / depth);
      }
      if (depth > 0 === fromDepth > 0) continue;
      // An edge that passes beside the eye runs off the view on that side.
      const beside = seen[from + axis] * Math.abs(depth) + seen[to + axis] * Math.abs(fromDepth);
      if (beside !== 0) through[beside > 0 ? axis : axis + 2] = Infinity;
    }
  }
}

/**
 * Floods out from the eye through the openings. Each cube keeps one window, round all that it is seen
 * through, and is visited again only when that widens.
 */
export function createSight(mine: Mine): Sight {
  const { joins, wallIn } = mine;
  const count = mine.cubes.length;
  const hulls = hullsOf(mine);
  const isSeen = new Uint8Array(count);
  const isQueued = new Uint8Array(count);
  const visits = new Uint8Array(count);
  const windows = new Float64Array(WINDOW_SIZE * count);
  const queue = new Int32Array(count);
  let queued = 0;

  function see(cube: number, offered: Float64Array): void {
    let hasWidened = false;
    for (let edge = 0, at = WINDOW_SIZE * cube; edge < WINDOW_SIZE; edge++, at++) {
      if (isSeen[cube] && offered[edge] <= windows[at]) continue;
      windows[at] = offered[edge];
      hasWidened = true;
    }
    if (!isSeen[cube]) visits[cube] = 0;
    isSeen[cube] = 1;
    if (!hasWidened || isQueued[cube]) return;
    if (++visits[cube] === MOST_VISITS) windows.set(wholeView, WINDOW_SIZE * cube);
    isQueued[cube] = 1;
    queue[queued++ % count] = cube;
  }

  function lookThrough(side: Side, view: View): void {
    for (let edge = 0; edge < WINDOW_SIZE; edge++) through[edge] = -Infinity;
    for (let at = SIDE_SIZE * side; at < SIDE_SIZE * (side + 1); at += TRIANGLE_SIZE) {
      turnToEye(hulls.triangles, at, view);
      if (facesEye() && Math.min(seen[2], seen[5], seen[8]) <= view.reach) outline();
    }
    for (let edge = 0, at = WINDOW_SIZE * cubeOf(side); edge < WINDOW_SIZE; edge++, at++) {
      through[edge] = Math.min(through[edge], windows[at]);
    }
    if (through[0] + through[2] >= 0 && through[1] + through[3] >= 0) see(cubeOf(joins[side]), through);
  }

  return (view, isOpaque) => {
    const { position, facing } = view;
    vec3.transformQuat(right, RIGHT, facing);
    vec3.transformQuat(up, UP, facing);
    vec3.transformQuat(ahead, FORWARD, facing);
    wholeView[0] = wholeView[2] = view.tanHalfWidth;
    wholeView[1] = wholeView[3] = view.tanHalfHeight;
    isSeen.fill(0);
    queued = 0;

    for (let index = hulls.gather(position, TOUCHING) - 1; index >= 0; index--) {
      const cube = hulls.found[index];
      if (hulls.holds(cube, position) || hulls.measure(cube, position).gap < TOUCHING) see(cube, wholeView);
    }
    // From inside the rock, no opening hides anything.
    if (queued === 0) return isSeen.fill(1);

    for (let next = 0; next < queued; next++) {
      const cube = queue[next % count];
      isQueued[cube] = 0;
      for (let side = 6 * cube; side < 6 * cube + 6; side++) {
        if (joins[side] !== NONE && (wallIn[side] === NONE || !isOpaque(wallIn[side])))
          lookThrough(side, view);
      }
    }
    return isSeen;
  };
}
