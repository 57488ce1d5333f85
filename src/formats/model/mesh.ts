import type { ShapeOf } from './schema';
import { placeKey, type Surface, vertexAt } from './surface';

export type Mesh = ShapeOf<'mesh'>;
export type Face = Mesh['faces'][number];

/** Only so many of a point's latest vertices are searched for one to share, which keeps a crowded pole cheap. */
const MOST_SHARED = 4;

/** To four decimals, which is finer than a compiled model, and never -0. */
export const tidy = (value: number) => Math.round(value * 1e4) / 1e4 + 0;

/** One surface for each material that its faces name. */
export function meshSurfaces({ points, faces }: Mesh): Surface[] {
  // A point becomes one vertex for each UV that it is given.
  const groups = new Map<string | undefined, { surface: Surface; verticesAt: number[][] }>();
  for (const { at, uv, material } of faces) {
    const group = groups.get(material) ?? {
      surface: { vertices: [], triangles: [], material },
      verticesAt: [],
    };
    groups.set(material, group);
    const { vertices, triangles } = group.surface;
    const vertexOf = (corner: number): number => {
      const [u, v] = [uv[2 * corner], uv[2 * corner + 1]];
      const made = group.verticesAt[at[corner]] ?? [];
      const same = made.find((index) => vertices[index].uv[0] === u && vertices[index].uv[1] === v);
      if (same !== undefined) return same;
      const [x, y, z, blend] = points[at[corner]];
      group.verticesAt[at[corner]] = [vertices.length, ...made.slice(0, MOST_SHARED)];
      return vertices.push(vertexAt([x, y, z], blend, [u, v])) - 1;
    };
    triangles.push([vertexOf(0), vertexOf(1), vertexOf(2)]);
  }
  return [...groups.values()].map(({ surface }) => surface);
}

/** The mesh that makes these surfaces. Faces share a point wherever they differ only in their UVs. */
export function meshOfSurfaces(surfaces: Surface[]): Mesh {
  const points: Mesh['points'] = [];
  const indexOf = new Map<string, number>();
  const faces = surfaces.flatMap(({ vertices, triangles, material }) => {
    const numbers = vertices.map(({ position, blend }) => {
      const [x, y, z] = Array.from(position, tidy);
      const key = `${placeKey([x, y, z])} ${blend}`;
      // A blend is rounded to choose a joint, so it keeps all its digits.
      const index = indexOf.get(key) ?? points.push(blend === 0 ? [x, y, z] : [x, y, z, blend]) - 1;
      indexOf.set(key, index);
      return index;
    });
    return triangles.map(
      (corners): Face => ({
        at: corners.map((corner) => numbers[corner]) as Face['at'],
        uv: corners.flatMap((corner) => vertices[corner].uv.map(tidy)) as Face['uv'],
        ...(material && { material }),
      }),
    );
  });
  return { kind: 'mesh', points, faces };
}
