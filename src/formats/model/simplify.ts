import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { ATTRIBUTES, countTriangles, type Primitive, WIDTHS } from './merge';

/** Fewer triangles than this enclose nothing. */
const LEAST_TRIANGLES = 4;

function fewerIndices({ positions, indices }: Primitive, wanted: number): Uint32Array {
  const [all, points] = [new Uint32Array(indices), new Float32Array(positions)];
  // Either way may leave nothing of a model that is all small pieces, and is then allowed more.
  for (let most = 3 * wanted; most < all.length; most *= 2) {
    const [neat] = MeshoptSimplifier.simplify(all, points, 3, most, 1, ['Permissive']);
    if (neat.length <= most && neat.length >= 3 * LEAST_TRIANGLES) return neat;
    const [rough] = MeshoptSimplifier.simplifySloppy(all, points, 3, null, most, 1);
    if (rough.length >= 3 * LEAST_TRIANGLES) return rough;
  }
  return all;
}

function simplified(source: Primitive, wanted: number): Primitive {
  const kept = fewerIndices(source, Math.max(wanted, LEAST_TRIANGLES));
  const vertices = [...new Set(kept)];
  const numbers = new Map(vertices.map((vertex, index) => [vertex, index]));
  // A thin piece may be left with only one of its sides.
  const result = {
    ...source,
    twoSided: true,
    indices: Array.from(kept, (vertex) => numbers.get(vertex) ?? 0),
  };
  for (const name of ATTRIBUTES) {
    const width = WIDTHS[name];
    result[name] = vertices.flatMap((vertex) => source[name].slice(width * vertex, width * (vertex + 1)));
  }
  return result;
}

/** Brings a level down to about `most` triangles. What is left keeps its vertices, and so its paint and joints. */
export async function simplify(primitives: Primitive[], most: number): Promise<Primitive[]> {
  const share = most / countTriangles(primitives);
  if (share >= 1) return primitives;
  await MeshoptSimplifier.ready;
  return primitives.map((primitive) =>
    simplified(primitive, Math.floor((share * primitive.indices.length) / 3)),
  );
}
