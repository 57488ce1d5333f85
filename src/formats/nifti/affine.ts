import { vec3, vector } from '../../math/vector';
import { perAxis, type Triple } from '../scan/volume';

/** Three rows of four, from a voxel's indices to millimetres: +x is the patient's right, +y anterior, +z superior. */
export type Affine = readonly (readonly number[])[];

/** Where a step of one voxel along an axis of the file leads. */
export function stepAlong(affine: Affine, axis: number): Triple {
  return perAxis((row) => affine[row][axis]);
}

export function voxelSizes(affine: Affine): Triple {
  return perAxis((axis) => vec3.length(stepAlong(affine, axis)));
}

/** A voxel's volume, which is negative where the file's axes are left-handed. */
export function signedVoxelVolume(affine: Affine): number {
  const across = vec3.cross(vector(), stepAlong(affine, 0), stepAlong(affine, 1));
  return vec3.dot(across, stepAlong(affine, 2));
}

export function worldOf(affine: Affine, i: number, j: number, k: number): Triple {
  return perAxis((row) => affine[row][0] * i + affine[row][1] * j + affine[row][2] * k + affine[row][3]);
}
