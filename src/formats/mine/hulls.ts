import { type ReadonlyVec3, type Vec3, vec3 } from '../../math/vector';
import { BOX_FLOATS } from '../../space/box-lists';
import { indexMesh } from '../../space/box-tree';
import { type IndexedMesh, TRIANGLE_SIZE } from '../../space/mesh-layout';
import { Probe } from '../../space/probe';
import { gatherLeaves, listTriangles } from '../../space/tree-search';
import { measureGap } from '../../space/triangle-gap';
import { firstCrossed } from '../../space/triangle-ray';
import type { Mine, Side } from './mine';
import { trianglesOf } from './triangles';

export const SIDE_SIZE = 2 * TRIANGLE_SIZE;
export const HULL_SIZE = 6 * SIDE_SIZE;

/** Each cube as a closed shape of twelve triangles. Its queries allocate nothing. */
export class Hulls {
  /** The corners of each side's two triangles, which face into its cube, rounded as the mover's are. */
  readonly triangles: Float32Array;
  /** The box round each cube. */
  readonly boxes: Float32Array;
  /** The cubes that `gather` last found. */
  readonly found: Int32Array;
  /** What `measure` last found. A fraction that a function returned would be allocated. */
  gap = Number.NaN;
  private readonly probe: Probe;
  private readonly ray: Probe;
  private readonly tree: IndexedMesh;

  constructor(mine: Mine) {
    const count = mine.cubes.length;
    this.triangles = new Float32Array(HULL_SIZE * count);
    for (let side = 0; side < 6 * count; side++) {
      for (const [place, corner] of trianglesOf(mine, side).entries()) {
        this.triangles.set(mine.corners[corner], SIDE_SIZE * side + 3 * place);
      }
    }
    this.boxes = boxesOf(mine);
    this.found = new Int32Array(count);
    // A triangle with no area from a box's least corner to its greatest stands for that box in the tree.
    const indices = Uint32Array.from(
      { length: 3 * count },
      (_, at) => 2 * Math.floor(at / 3) + +(at % 3 > 0),
    );
    this.tree = indexMesh({ positions: this.boxes, indices });
    this.probe = new Probe(this.tree);
    this.probe.headAlong([1, 0, 0]);
    this.probe.reach = 0;
    this.ray = new Probe({ ...this.tree, triangles: new Uint32Array(12) });
    this.ray.candidateCount = 12;
  }

  /** Lists in `found` the cubes whose boxes lie within a distance of a point, and returns how many. */
  gather(point: ReadonlyVec3, distance: number): number {
    const { probe, boxes, found, tree } = this;
    probe.startAt(point);
    probe.radius = distance;
    gatherLeaves(probe, tree);
    listTriangles(probe, tree);
    const { x, y, z } = probe;
    let count = 0;
    for (let index = 0; index < probe.candidateCount; index++) {
      const cube = tree.triangles[probe.candidates[index]];
      const at = BOX_FLOATS * cube;
      const reachesX = x + distance >= boxes[at] && x - distance <= boxes[at + 3];
      const reachesY = y + distance >= boxes[at + 1] && y - distance <= boxes[at + 4];
      if (reachesX && reachesY && z + distance >= boxes[at + 2] && z - distance <= boxes[at + 5])
        found[count++] = cube;
    }
    return count;
  }

  /** Whether a line straight up from a point leaves a cube an odd number of times. */
  holds(cube: number, point: ReadonlyVec3): boolean {
    const { triangles } = this;
    const x = point[0];
    const y = point[1];
    const z = point[2];
    let isInside = false;
    for (let at = HULL_SIZE * cube; at < HULL_SIZE * (cube + 1); at += TRIANGLE_SIZE) {
      let crossings = 0;
      let area = 0;
      let height = 0;
      for (let apex = at + 3, from = at + 6, to = at; to < at + 9; apex = from, from = to, to += 3) {
        const fromZ = triangles[from + 2] - z;
        const toZ = triangles[to + 2] - z;
        // Two triangles get exactly opposite weights from an edge that they share, so no seam opens.
        const weight = (triangles[from] - x) * toZ - (triangles[to] - x) * fromZ;
        crossings += (+(toZ > 0) - +(fromZ > 0)) * +(weight * (toZ - fromZ) > 0);
        area += weight;
        height += weight * (triangles[apex + 1] - y);
      }
      if (crossings !== 0 && height * area > 0) isInside = !isInside;
    }
    return isInside;
  }

  /** Sets `gap`: how far a point is from the nearest side of a cube, inside it or out. */
  measure(cube: number, point: ReadonlyVec3): this {
    const { probe, triangles } = this;
    probe.startAt(point);
    let least = Infinity;
    for (let at = HULL_SIZE * cube; at < HULL_SIZE * (cube + 1); at += TRIANGLE_SIZE) {
      measureGap(probe, triangles, at);
      least = Math.min(least, probe.squaredGap);
    }
    this.gap = Math.sqrt(least);
    return this;
  }

  /** The point of a side that is nearest to another point. */
  nearestOn(out: Vec3, side: Side, point: ReadonlyVec3): Vec3 {
    const { probe, triangles } = this;
    probe.startAt(point);
    let least = Infinity;
    for (let at = SIDE_SIZE * side; at < SIDE_SIZE * (side + 1); at += TRIANGLE_SIZE) {
      measureGap(probe, triangles, at);
      if (probe.squaredGap >= least) continue;
      least = probe.squaredGap;
      vec3.set(out, probe.x - probe.gapX, probe.y - probe.gapY, probe.z - probe.gapZ);
    }
    return out;
  }

  /** How many times `move` a point travels before it meets a side of a cube, or Infinity if it never does. */
  crossing(cube: number, from: ReadonlyVec3, move: ReadonlyVec3): number {
    const { ray, triangles } = this;
    for (let triangle = 0; triangle < 12; triangle++) ray.candidates[triangle] = 12 * cube + triangle;
    ray.reach = Infinity;
    firstCrossed(ray, triangles, from, move);
    return ray.reach;
  }
}

function boxesOf({ cubes, corners }: Mine): Float32Array {
  const boxes = new Float32Array(BOX_FLOATS * cubes.length);
  for (const [index, cube] of cubes.entries()) {
    for (let axis = 0; axis < 3; axis++) {
      const values = cube.corners.map((corner) => corners[corner][axis]);
      boxes[BOX_FLOATS * index + axis] = Math.min(...values);
      boxes[BOX_FLOATS * index + 3 + axis] = Math.max(...values);
    }
  }
  return boxes;
}

const made = new WeakMap<Mine, Hulls>();

/** One set for a mine that will not change again, however many runs and views ask. */
export function hullsOf(mine: Mine): Hulls {
  const hulls = made.get(mine) ?? new Hulls(mine);
  made.set(mine, hulls);
  return hulls;
}
