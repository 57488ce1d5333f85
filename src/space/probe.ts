import type { ReadonlyVec3 } from '../math/vector';
import { BOX_SIZE, type IndexedMesh, LEAF_TRIANGLES } from './box-tree';

/**
 * A query under way: a point, ray or moving sphere, its working lists, and the best answer so far.
 * The steps share numbers through it, because a fraction passed between functions is allocated.
 */
export class Probe {
  /** Where it starts. */
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  /** Its unit direction. */
  dx = Number.NaN;
  dy = Number.NaN;
  dz = Number.NaN;
  /** Zero for a ray. */
  radius = Number.NaN;
  /** The length of a sphere's whole move. */
  length = Number.NaN;
  /** How far to look. It shrinks with each triangle found. */
  reach = Number.NaN;

  /** From the nearest point of the triangle last measured to the start. */
  gapX = Number.NaN;
  gapY = Number.NaN;
  gapZ = Number.NaN;
  squaredGap = Number.NaN;

  /** The boxes to open, as offsets into the tree. */
  readonly opened: Int32Array;
  /** In a search for the nearest triangle, the squared distance to each of those boxes. */
  readonly boxGaps: Float64Array;
  /** The triangles worth testing, by their place in the tree. */
  readonly candidates: Int32Array;
  candidateCount = 0;
  /** How far a sphere can go before it reaches each candidate's plane. */
  readonly soonest: Float64Array;

  constructor({ boxes, triangles }: IndexedMesh) {
    this.opened = new Int32Array(boxes.length / BOX_SIZE);
    this.boxGaps = new Float64Array(this.opened.length);
    this.candidates = new Int32Array(triangles.length + LEAF_TRIANGLES);
    this.soonest = new Float64Array(triangles.length);
  }

  startAt(point: ReadonlyVec3): void {
    this.x = point[0];
    this.y = point[1];
    this.z = point[2];
  }

  headAlong(move: ReadonlyVec3): void {
    this.length = Math.sqrt(move[0] * move[0] + move[1] * move[1] + move[2] * move[2]);
    this.dx = move[0] / this.length;
    this.dy = move[1] / this.length;
    this.dz = move[2] / this.length;
  }
}
