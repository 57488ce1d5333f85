import { lerp } from '../../math/scalar';
import { vector } from '../../math/vector';
import { type Lumen, PADDING } from './lumen';
import type { ShadedMesh } from './smooth';
import { blockSteps, faceSteps, type Grid, voxelCentre, voxelNumber } from './volume';

/** The signed distance from the walls: positive in the lumen, and negative in the tissue round it. */
export interface DepthField {
  /** The depth of each voxel of the lumen's grid. Far into the tissue, it levels off. */
  depths: Float32Array;
  /** The depth at any point, blended from the eight voxels round it. */
  depthAt(x: number, y: number, z: number): number;
}

/** Measures depth by handing each voxel's nearest wall vertex on to its neighbours. */
export function measureDepths(lumen: Lumen, { positions, normals }: ShadedMesh): DepthField {
  const { spacing, origin, values } = lumen;
  const floor = -(PADDING - 2) * Math.min(...spacing);
  const closeBy = 1.5 * Math.max(...spacing);
  const steps = faceSteps(lumen);
  const corners = blockSteps(lumen);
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
    const x = Math.floor((positions[3 * vertex] - origin[0]) / spacing[0]);
    const y = Math.floor((positions[3 * vertex + 1] - origin[1]) / spacing[1]);
    const z = Math.floor((positions[3 * vertex + 2] - origin[2]) / spacing[2]);
    const first = voxelNumber(lumen, x, y, z);
    measure(vertex, first);
    for (let corner = 0; corner < 8; corner++) {
      const awayX = offset[0] + (corner & 1) * spacing[0];
      const awayY = offset[1] + ((corner >> 1) & 1) * spacing[1];
      const awayZ = offset[2] + (corner >> 2) * spacing[2];
      offer(first + corners[corner], vertex, awayX * awayX + awayY * awayY + awayZ * awayZ);
    }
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
  return { depths, depthAt: samplerOf(lumen, depths, floor) };
}

function samplerOf(
  { dims, spacing, origin }: Grid,
  depths: Float32Array,
  floor: number,
): DepthField['depthAt'] {
  const [row, height, slices] = dims;
  const [originX, originY, originZ] = origin;
  const [scaleX, scaleY, scaleZ] = spacing.map((gap) => 1 / gap);
  const blendRow = (voxel: number, share: number) => lerp(depths[voxel], depths[voxel + 1], share);
  return (worldX, worldY, worldZ) => {
    const x = (worldX - originX) * scaleX;
    const y = (worldY - originY) * scaleY;
    const z = (worldZ - originZ) * scaleZ;
    if (!(x >= 0 && y >= 0 && z >= 0 && x < row - 1 && y < height - 1 && z < slices - 1)) return floor;
    const near = (x | 0) + row * ((y | 0) + height * (z | 0));
    const far = near + row * height;
    const alongX = x - (x | 0);
    const alongY = y - (y | 0);
    return lerp(
      lerp(blendRow(near, alongX), blendRow(near + row, alongX), alongY),
      lerp(blendRow(far, alongX), blendRow(far + row, alongX), alongY),
      z - (z | 0),
    );
  };
}
