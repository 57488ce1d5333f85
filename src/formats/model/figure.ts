import { vector } from '../../math/vector';
import { assemble } from './assemble';
import { createSkeleton, jointsOf } from './joints';
import { merge } from './merge';
import type { Model } from './schema';

/** A model's finest triangles, exactly as they are compiled, for the rules to test against. */
export interface Figure {
  /** Nine numbers to a triangle: its three corners in the latest pose. */
  corners: Float32Array;
  pose(phase: number): void;
}

export function createFigure(model: Model, file: string): Figure {
  const skeleton = createSkeleton(jointsOf(model, file));
  const cornerVertices = merge(assemble(model, file)).flatMap(({ positions, jointAndSide, indices }) => {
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
