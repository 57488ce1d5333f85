import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { TriangleMesh } from '../../space/space';
import type { DepthField } from './depth-field';
import { pushAllOut } from './push-out';
import { type ShadedMesh, withNormals } from './smooth';

const LEVEL_COUNT = 10;

/** Ten levels of detail, finest first, each with half the triangles of the last and none cutting into the lumen. */
export async function buildLevels(finest: ShadedMesh, field: DepthField): Promise<ShadedMesh[]> {
  await MeshoptSimplifier.ready;
  const levels = [finest];
  while (levels.length < LEVEL_COUNT) {
    const { positions, indices } = levels[levels.length - 1];
    const [kept] = MeshoptSimplifier.simplify(indices, positions, 3, 3 * Math.floor(indices.length / 6), 1, [
      'Regularize',
    ]);
    const mesh = withoutSpareVertices({ positions, indices: kept });
    pushAllOut(mesh, field);
    levels.push(withNormals(mesh));
  }
  return levels;
}

function withoutSpareVertices(mesh: TriangleMesh): TriangleMesh {
  const indices = mesh.indices.slice();
  const [newNumbers, count] = MeshoptSimplifier.compactMesh(indices);
  const positions = new Float32Array(3 * count);
  for (let vertex = 0; vertex < newNumbers.length; vertex++) {
    if (newNumbers[vertex] >= count) continue;
    for (let axis = 0; axis < 3; axis++)
      positions[3 * newNumbers[vertex] + axis] = mesh.positions[3 * vertex + axis];
  }
  return { positions, indices };
}
