import { readFileSync } from 'node:fs';
import { buildBody } from '../src/games/viral/level';
import { buildOpenedScan } from '../src/games/viral/opened-scan';
import { type ReadonlyVec3, vector } from '../src/math/vector';
import { centreOf } from '../src/space/cells';
import type { TriangleMesh } from '../src/space/space';
import type { Racer } from './apart';

export interface Level {
  mesh: TriangleMesh;
  /** Roomy points, spread through the inside. */
  centres: ReadonlyVec3[];
}

/**
 * The walls that Viral Assault plays in: its own body's, or those of the scan at a path.
 * Building them grows WebAssembly's memory, so it is done apart, as the game does it in a worker.
 */
export async function bodyWalls(path?: string): Promise<Racer<Level>> {
  const { levels, graph } = await (path
    ? buildOpenedScan({ files: [{ name: path, bytes: readFileSync(path) }] })
    : buildBody());
  const { positions, indices } = levels[0];
  const centres = Array.from(graph.clearances, (_, cell) => centreOf(vector(), graph, cell));
  return { run() {}, answers: () => ({ mesh: { positions, indices }, centres }) };
}
