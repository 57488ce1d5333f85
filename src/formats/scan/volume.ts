import { type Vec3, vec3 } from '../../math/vector';

export type Triple = readonly [x: number, y: number, z: number];

/** A box of voxels along the world's axes. A voxel's number counts along x, then y, then z. */
export interface Grid {
  dims: Triple;
  /** World units between neighbouring voxels. */
  spacing: Triple;
  /** The centre of voxel 0. */
  origin: Triple;
}

export interface Volume extends Grid {
  values: ArrayLike<number>;
}

/** The intensities to keep, both ends included. */
export interface IntensityRange {
  least: number;
  most: number;
}

export function perAxis(value: (axis: number) => number): Triple {
  return [value(0), value(1), value(2)];
}

/** For counts of voxels. Kept apart from `perAxis`, whose arrays hold floats and would slow every index. */
export function wholePerAxis(value: (axis: number) => number): Triple {
  return [value(0) | 0, value(1) | 0, value(2) | 0];
}

export function voxelCount({ dims }: Grid): number {
  return dims[0] * dims[1] * dims[2];
}

export function voxelNumber({ dims }: Grid, x: number, y: number, z: number): number {
  return x + dims[0] * (y + dims[1] * z);
}

/** What to add to a voxel's number to reach each of the six voxels that share a face with it. */
export function faceSteps({ dims }: Grid): Int32Array {
  return Int32Array.of(1, dims[0], dims[0] * dims[1], -1, -dims[0], -dims[0] * dims[1]);
}

/** What to add to a voxel's number to reach each of the 2×2×2 block that begins there. */
export function blockSteps(grid: Grid): Int32Array {
  const [, row, slice] = faceSteps(grid);
  return Int32Array.of(0, 1, row, row + 1, slice, slice + 1, slice + row, slice + row + 1);
}

export function voxelCoordinates(out: Vec3, { dims }: Grid, voxel: number): Vec3 {
  const row = (voxel / dims[0]) | 0;
  const z = (row / dims[1]) | 0;
  return vec3.set(out, voxel - row * dims[0], row - z * dims[1], z);
}

export function voxelCentre(out: Vec3, grid: Grid, voxel: number): Vec3 {
  voxelCoordinates(out, grid, voxel);
  for (let axis = 0; axis < 3; axis++) out[axis] = grid.origin[axis] + out[axis] * grid.spacing[axis];
  return out;
}
