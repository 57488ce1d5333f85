import { vector } from '../../math/vector';
import { assemble } from './assemble';
import { createSkeleton, type Joint, jointsOf } from './joints';
import { merge, type Primitive } from './merge';
import type { Model } from './schema';

/** A model's finest triangles, exactly as they are compiled, for the rules to test against. */
export interface Figure {
  /** Nine numbers to a triangle: its three corners in the latest pose. */
  corners: Float32Array;
  pose(phase: number): void;
}

export function createFigure(model: Model, file: string): Figure {
  return figureOf(merge(assemble(model, file)), jointsOf(model, file));
}

export function figureOf(primitives: readonly Primitive[], joints: readonly Joint[]): Figure {
  const skeleton = createSkeleton(joints);
  const cornerVertices = primitives.flatMap(({ positions, jointAndSide, indices }) => {
    const own = Array.from({ length: positions.length / 3 }, (_, index) => ({
      unposed: vector(...positions.slice(3 * index, 3 * index + 3)),
      posed: vector(),
      joint: jointAndSide[2 * index],
      side: jointAndSide[2 * index + 1],
    }));
    return indices.map((index) => own[index]);
  });
  const vertices = [...new Set(cornerVertices)];
  const corners = new Float32Array(3 * cornerVertices.length);
  return {
    corners,
    pose(phase) {
      skeleton.pose(phase);
      for (const { posed, unposed, joint, side } of vertices) skeleton.carry(posed, unposed, joint, side);
      for (let corner = 0; corner < cornerVertices.length; corner++) {
        const { posed } = cornerVertices[corner];
        for (let axis = 0; axis < 3; axis++) corners[3 * corner + axis] = posed[axis];
      }
    },
  };
}
