import { lerp } from '../../math/scalar';
import { type Lumen, PADDING } from './lumen';
import { has } from './mask';
import { append, emptyList } from './number-list';
import type { ShadedMesh } from './smooth';
import { blockSteps, faceSteps, type Grid, voxelCount, voxelNumber } from './volume';

/** The signed distance from the walls: positive in the lumen, and negative in the tissue round it. */
export interface DepthField {
  /** The depth of a voxel of the lumen's grid. Far into the tissue, it levels off. */
  depthOf(voxel: number): number;
  /** The depth at any point, blended from the eight voxels round it. */
  depthAt(x: number, y: number, z: number): number;
}

/** Measures depth by handing each voxel's nearest wall vertex on to its neighbours. */
export function measureDepths(lumen: Lumen, { positions, normals }: ShadedMesh): DepthField {
  const { bits } = lumen;
  const [width, height] = lumen.dims;
  const [spacing, origin] = [lumen.spacing, lumen.origin].map((triple) => Float64Array.from(triple));
  const floor = -(PADDING - 2) * Math.min(...spacing);
  const closeBy = 1.5 * Math.max(...spacing);
  const steps = faceSteps(lumen);
  const corners = blockSteps(lumen);
  // Depths above the floor, so that the memory of deep tissue is never touched. Until the last step,
  // this holds the squared distance to the nearest vertex so far.
  const heights = new Float32Array(voxelCount(lumen));
  /** That vertex's number, plus one. */
  const nearest = new Int32Array(heights.length);
  const reached = emptyList();
  const offset = new Float64Array(3);

  function offer(voxel: number, vertex: number, squaredDistance: number): void {
    if (nearest[voxel] === 0) {
      if (squaredDistance >= floor * floor && !has(bits, voxel)) return;
      append(reached, voxel);
    } else if (squaredDistance >= heights[voxel]) return;
    heights[voxel] = squaredDistance;
    nearest[voxel] = vertex + 1;
  }

  /** Sets `offset` to the way from a vertex to a voxel, and returns its squared length. */
  function measure(vertex: number, voxel: number): number {
    const row = (voxel / width) | 0;
    const z = (row / height) | 0;
    offset[0] = origin[0] + (voxel - row * width) * spacing[0] - positions[3 * vertex];
    offset[1] = origin[1] + (row - z * height) * spacing[1] - positions[3 * vertex + 1];
    offset[2] = origin[2] + z * spacing[2] - positions[3 * vertex + 2];
    return offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2];
  }

  function offerRound(vertex: number): void {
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

  function handOn(voxel: number): void {
    const vertex = nearest[voxel] - 1;
    const here = measure(vertex, voxel);
    for (let axis = 0; axis < 3; axis++) {
      const stride = spacing[axis];
      offer(voxel + steps[axis], vertex, here + stride * (stride + 2 * offset[axis]));
      offer(voxel - steps[axis], vertex, here + stride * (stride - 2 * offset[axis]));
    }
  }

  function settle(voxel: number): void {
    const distance = Math.sqrt(heights[voxel]);
    let depth = has(bits, voxel) ? distance : -distance;
    // Close to the wall, the gaps between vertices matter, and the tangent plane is the better measure.
    if (distance < closeBy) {
      const at = 3 * (nearest[voxel] - 1);
      measure(nearest[voxel] - 1, voxel);
      depth = offset[0] * normals[at] + offset[1] * normals[at + 1] + offset[2] * normals[at + 2];
    }
    heights[voxel] = depth - floor;
  }

  for (let vertex = 0; 3 * vertex < positions.length; vertex++) offerRound(vertex);
  for (let index = 0; index < reached.length; index++) handOn(reached.items[index]);
  for (let index = 0; index < reached.length; index++) settle(reached.items[index]);
  return fieldOf(lumen, heights, floor);
}

function fieldOf({ dims, spacing, origin }: Grid, heights: Float32Array, floor: number): DepthField {
  const [row, height, slices] = dims;
  const [originX, originY, originZ] = origin;
  const [scaleX, scaleY, scaleZ] = spacing.map((gap) => 1 / gap);
  const blendRow = (voxel: number, share: number) => lerp(heights[voxel], heights[voxel + 1], share);
  return {
    depthOf: (voxel) => floor + heights[voxel],
    depthAt(worldX, worldY, worldZ) {
      const x = (worldX - originX) * scaleX;
      const y = (worldY - originY) * scaleY;
      const z = (worldZ - originZ) * scaleZ;
      if (!(x >= 0 && y >= 0 && z >= 0 && x < row - 1 && y < height - 1 && z < slices - 1)) return floor;
      const near = (x | 0) + row * ((y | 0) + height * (z | 0));
      const far = near + row * height;
      const alongX = x - (x | 0);
      const alongY = y - (y | 0);
      const nearer = lerp(blendRow(near, alongX), blendRow(near + row, alongX), alongY);
      const farther = lerp(blendRow(far, alongX), blendRow(far + row, alongX), alongY);
      return floor + lerp(nearer, farther, z - (z | 0));
    },
  };
}
