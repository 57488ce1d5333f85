import { init, RotationOps, TriMesh, VectorOps } from '@dimforge/rapier3d-simd-compat';
import type { ReadonlyVec3 } from '../src/math/vector';
import type { TriangleMesh } from '../src/space/space';
import type { Query, Solver } from './query';

const rawVector = ([x, y, z]: ReadonlyVec3) => VectorOps.intoRaw({ x, y, z });

/** Casts straight at the raw shape, with no world, no normals, and every vector already in Rapier's memory. */
export async function rapierRays(mesh: TriangleMesh, queries: Query[], reach: number): Promise<Solver> {
  await init();
  const shape = new TriMesh(mesh.positions, mesh.indices).intoRaw();
  const position = rawVector([0, 0, 0]);
  const rotation = RotationOps.intoRaw(RotationOps.identity());
  const rays = queries.map(({ from, way }) => ({ from: rawVector(from), way: rawVector(way) }));

  return (distances) => {
    for (let index = 0; index < rays.length; index++) {
      const distance = shape.castRay(position, rotation, rays[index].from, rays[index].way, reach, false);
      distances[index] = distance < 0 ? Infinity : distance;
    }
  };
}
