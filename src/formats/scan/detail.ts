import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { TriangleMesh } from '../../space/space';
import type { DepthField } from './depth-field';
import { isClosedManifold, withoutFins } from './manifold';
import { pushAllOut } from './push-out';
import { shrinkWrap } from './shrink-wrap';
import { type ShadedMesh, withNormals } from './smooth';

const LEVEL_COUNT = 10;

/** Ten levels of detail, finest first, each with half the triangles of the last and none cutting into the lumen. */
export async function buildLevels(finest: ShadedMesh, field: DepthField): Promise<ShadedMesh[]> {
  await MeshoptSimplifier.ready;
  const levels = [finest];
  while (levels.length < LEVEL_COUNT) {
    const last = levels[levels.length - 1];
    const half = Math.floor(last.indices.length / 6);
    const quick = simplifyQuickly(last, half, field);
    levels.push(withNormals(quick ?? withoutSpareVertices(shrinkWrap(last, half, field))));
  }
  return levels;
}

/** Gives nothing where the result pinches or shuts a vessel, as it will once triangles are as wide as one. */
function simplifyQuickly(
  { positions, indices }: TriangleMesh,
  triangleCount: number,
  field: DepthField,
): TriangleMesh | undefined {
  const [kept] = MeshoptSimplifier.simplify(indices, positions, 3, 3 * triangleCount, 1, ['Regularize']);
  const mesh = withoutSpareVertices({ positions, indices: withoutFins(kept) });
  return mesh.indices.length > 0 && isClosedManifold(mesh.indices) && pushAllOut(mesh, field)
    ? mesh
    : undefined;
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
