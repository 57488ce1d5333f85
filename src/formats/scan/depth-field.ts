import { vector } from '../../math/vector';
import { type Lumen, PADDING } from './lumen';
import type { ShadedMesh } from './smooth';
import { faceSteps, type Grid, voxelCentre, voxelNumber } from './volume';

/** The signed distance from the walls: positive in the lumen, and negative in the tissue round it. */
export interface DepthField extends Grid {
  depths: Float32Array;
  /** The depth given to all tissue too far from the walls to be measured. */
  floor: number;
}

/** Measures depth by handing each voxel's nearest wall vertex on to its neighbours. */
export function measureDepths(lumen: Lumen, { positions, normals }: ShadedMesh): DepthField {
  const { dims, spacing, origin, values } = lumen;
  const floor = -(PADDING - 2) * Math.min(...spacing);
  const closeBy = 1.5 * Math.max(...spacing);
  const steps = faceSteps(lumen);
  // Until the last loop, this holds the squared distance to the nearest vertex so far, where there is one.
  const depths = new Float32Array(values.length).fill(floor);
  const nearest = new Int32Array(values.length);
  const reached: number[] = [];
  const centre = vector();

  function offer(voxel: number, vertex: number, squaredDistance: number): void {
    if (depths[voxel] < 0) {
      if (!values[voxel] && squaredDistance >= floor * floor) return;
      reached.push(voxel);
    } else if (squaredDistance >= depths[voxel]) return;
    depths[voxel] = squaredDistance;
    nearest[voxel] = vertex;
  }

  const offset = vector();
  /** Sets `offset` to the way from a vertex to a voxel, and returns its squared length. */
  function measure(vertex: number, voxel: number): number {
    voxelCentre(centre, lumen, voxel);
    for (let axis = 0; axis < 3; axis++) offset[axis] = centre[axis] - positions[3 * vertex + axis];
    return offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2];
  }

  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    const x = Math.round((positions[3 * vertex] - origin[0]) / spacing[0]);
    const y = Math.round((positions[3 * vertex + 1] - origin[1]) / spacing[1]);
    const z = Math.round((positions[3 * vertex + 2] - origin[2]) / spacing[2]);
    const voxel = voxelNumber(lumen, x, y, z);
    offer(voxel, vertex, measure(vertex, voxel));
  }
  for (let index = 0; index < reached.length; index++) {
    const voxel = reached[index];
    const vertex = nearest[voxel];
    const here = measure(vertex, voxel);
    for (let axis = 0; axis < 3; axis++) {
      const stride = spacing[axis];
      offer(voxel + steps[axis], vertex, here + stride * (stride + 2 * offset[axis]));
      offer(voxel - steps[axis], vertex, here + stride * (stride - 2 * offset[axis]));
    }
  }
  for (const voxel of reached) {
    const at = 3 * nearest[voxel];
    const distance = Math.sqrt(measure(nearest[voxel], voxel));
    // Close to the wall, the gaps between vertices matter, and the tangent plane is the better measure.
    if (distance < closeBy)
      depths[voxel] = offset[0] * normals[at] + offset[1] * normals[at + 1] + offset[2] * normals[at + 2];
    else depths[voxel] = values[voxel] ? distance : -distance;
  }
  return { dims, spacing, origin, depths, floor };
}

/** The depth at any point, blended from the eight voxels round it. */
export function depthAt(field: DepthField, worldX: number, worldY: number, worldZ: number): number {
  const { dims, spacing, origin, depths } = field;
  const x = (worldX - origin[0]) / spacing[0];
  const y = (worldY - origin[1]) / spacing[1];
  const z = (worldZ - origin[2]) / spacing[2];
  if (!(x >= 0 && y >= 0 && z >= 0 && x < dims[0] - 1 && y < dims[1] - 1 && z < dims[2] - 1))
    return field.floor;
  const row = dims[0];
  const near = (x | 0) + row * ((y | 0) + dims[1] * (z | 0));
  const far = near + row * dims[1];
  const alongX = x - (x | 0);
  const alongY = y - (y | 0);
  const nearLow = depths[near] + (depths[near + 1] - depths[near]) * alongX;
  const nearHigh = depths[near + row] + (depths[near + row + 1] - depths[near + row]) * alongX;
  const farLow = depths[far] + (depths[far + 1] - depths[far]) * alongX;
  const farHigh = depths[far + row] + (depths[far + row + 1] - depths[far + row]) * alongX;
  const nearDepth = nearLow + (nearHigh - nearLow) * alongY;
  return nearDepth + (farLow + (farHigh - farLow) * alongY - nearDepth) * (z - (z | 0));
}
