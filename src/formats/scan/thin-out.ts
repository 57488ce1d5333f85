import { perAxis, type Volume, voxelCount, wholePerAxis } from './volume';

/**
 * A copy of a scan with at most about `mostVoxels`, about as coarse along each axis. Each voxel is the
 * `first` of the block that it stands for, or its `brightest`, which keeps thin bright vessels whole.
 * What is not a finite number becomes -Infinity, which no range holds.
 */
export function thinOut(scan: Volume, mostVoxels: number, keep: 'first' | 'brightest'): Volume {
  const strides = [1, 1, 1];
  const sizeAlong = (axis: number) => Math.ceil(scan.dims[axis] / strides[axis]);
  while (sizeAlong(0) * sizeAlong(1) * sizeAlong(2) > mostVoxels) {
    const gaps = perAxis((axis) => (sizeAlong(axis) > 1 ? strides[axis] * scan.spacing[axis] : Infinity));
    strides[gaps.indexOf(Math.min(...gaps))]++;
  }
  const grid = {
    dims: wholePerAxis(sizeAlong),
    spacing: perAxis((axis) => strides[axis] * scan.spacing[axis]),
    origin: scan.origin,
  };
  const values = new Float32Array(voxelCount(grid)).fill(-Infinity);
  const [width, height, depth] = scan.dims;
  const [stepX, stepY, stepZ] = keep === 'first' ? strides : [1, 1, 1];
  const blockOf = Uint32Array.from({ length: width }, (_, x) => x / strides[0]);
  for (let z = 0; z < depth; z += stepZ) {
    for (let y = 0; y < height; y += stepY) {
      const from = width * (y + height * z);
      const to = grid.dims[0] * (Math.floor(y / strides[1]) + grid.dims[1] * Math.floor(z / strides[2]));
      for (let x = 0; x < width; x += stepX) {
        const value = scan.values[from + x];
        if (value > values[to + blockOf[x]] && value < Infinity) values[to + blockOf[x]] = value;
      }
    }
  }
  return { ...grid, values };
}
