import type { ReadonlyQuat } from '../../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import type { TriangleMesh } from '../../space/space';

/** Shapes are cut into clusters of this many corners, so that one instanced call draws any mix of them. */
export const CLUSTER_CORNERS = 3 * 64;
export const CORNER_FLOATS = 4;

/** The right, the top and the middle of each face of a cube map, in WebGL's order. */
export const CUBE_FACES = [
  [0, 0, -1, 0, -1, 0, 1, 0, 0],
  [0, 0, 1, 0, -1, 0, -1, 0, 0],
  [1, 0, 0, 0, 0, 1, 0, 1, 0],
  [1, 0, 0, 0, 0, -1, 0, -1, 0],
  [1, 0, 0, 0, -1, 0, 0, 0, 1],
  [-1, 0, 0, 0, -1, 0, 0, 0, -1],
];

/** A run of clusters, and the radius of a sphere round the origin that holds them. */
export interface CasterShape {
  firstCorner: number;
  clusters: number;
  radius: number;
}

/** Adds a mesh's triangles to the list of all corners, padded to whole clusters with triangles of no size. */
export function appendShape(corners: number[], { positions, indices }: TriangleMesh): CasterShape {
  const clusters = Math.ceil(indices.length / CLUSTER_CORNERS);
  const shape = { firstCorner: corners.length / CORNER_FLOATS, clusters, radius: 0 };
  for (let corner = 0; corner < clusters * CLUSTER_CORNERS; corner++) {
    const first = 3 * indices[Math.min(corner, indices.length - 1)];
    const [x, y, z] = positions.subarray(first, first + 3);
    corners.push(x, y, z, 0);
    shape.radius = Math.max(shape.radius, Math.hypot(x, y, z));
  }
  return shape;
}

/** Whether a sphere, measured from the light, may show in a face of the cube. */
export function reachesFace(face: number, centre: ReadonlyVec3, radius: number): boolean {
  const axis = face >> 1;
  const ahead = face % 2 === 0 ? centre[axis] : -centre[axis];
  const aside = Math.max(Math.abs(centre[(axis + 1) % 3]), Math.abs(centre[(axis + 2) % 3]));
  return aside - ahead < Math.SQRT2 * radius;
}

/** Where the copies of clusters that one face draws are described. */
interface FaceList {
  data: Float32Array;
  claim(): number;
}

const fromLamp = vector();

/** Lists a copy of a shape for each face that it may shade. `lamp` is a position and a reach. */
export function addCaster(
  faces: readonly FaceList[],
  lamp: readonly number[],
  shape: CasterShape,
  position: ReadonlyVec3,
  facing: ReadonlyQuat,
  scale: number,
): void {
  const radius = shape.radius * scale;
  if (lamp[3] === 0 || vec3.length(vec3.subtract(fromLamp, position, lamp)) > lamp[3] + radius) return;
  for (let face = 0; face < faces.length; face++) {
    if (!reachesFace(face, fromLamp, radius)) continue;
    const { data, claim } = faces[face];
    for (let cluster = 0; cluster < shape.clusters; cluster++) {
      const first = claim();
      if (first < 0) break;
      data.set(position, first);
      data[first + 3] = scale;
      data.set(facing, first + 4);
      data[first + 8] = shape.firstCorner + cluster * CLUSTER_CORNERS;
    }
  }
}
