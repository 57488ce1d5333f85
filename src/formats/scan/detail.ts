import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { TriangleMesh } from '../../space/space';
import type { DepthField } from './depth-field';
import { flawedVertices, nextCorner, withoutFins } from './manifold';
import { pushAllOut } from './push-out';
import { shrinkWrap } from './shrink-wrap';
import { type ShadedMesh, withNormals } from './smooth';

const LEVEL_COUNT = 10;
const MOST_TRIES = 6;
/** So few are quickly shrink-wrapped, which fits them better than holding parts still. */
const FEW_TRIANGLES = 8000;
const RINGS_HELD = 2;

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

/**
 * Where the result pinches or shuts a vessel, it tries again with the walls there held still. It gives
 * nothing if that keeps happening, as it will once triangles are as wide as the vessels.
 */
function simplifyQuickly(
  { positions, indices }: TriangleMesh,
  triangleCount: number,
  field: DepthField,
): TriangleMesh | undefined {
  const held = new Uint8Array(positions.length / 3);
  const tries = triangleCount > FEW_TRIANGLES ? MOST_TRIES : 1;
  for (let tried = 1; tried <= tries; tried++) {
    const [kept] = MeshoptSimplifier.simplifyWithAttributes(
      indices,
      positions,
      3,
      new Float32Array(),
      0,
      [],
      held,
      3 * triangleCount,
      1,
      ['Regularize'],
    );
    if (kept.length > 3 * triangleCount) break;
    const mesh = { positions: positions.slice(), indices: withoutFins(kept) };
    const pinched = flawedVertices(mesh.indices);
    const faults = pinched.length > 0 ? pinched : pushAllOut(mesh, field, held);
    if (faults.length === 0) return mesh.indices.length > 0 ? withoutSpareVertices(mesh) : undefined;
    holdRound(held, faults, indices);
  }
  return undefined;
}

/** Marks the vertices within a few edges of some faults. */
function holdRound(held: Uint8Array, faults: number[], indices: Uint32Array): void {
  const rings = new Uint8Array(held.length);
  for (const vertex of faults) rings[vertex] = 1;
  for (let ring = 1; ring <= RINGS_HELD; ring++) {
    for (let corner = 0; corner < indices.length; corner++) {
      if (rings[indices[corner]] === ring) rings[indices[nextCorner(corner)]] ||= ring + 1;
    }
  }
  for (let vertex = 0; vertex < held.length; vertex++) if (rings[vertex]) held[vertex] = 1;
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
