import { finishedSurfaces } from '../../formats/model/assemble';
import { type Face, type Mesh, meshOfSurfaces, tidy } from '../../formats/model/mesh';
import type { Part } from '../../formats/model/schema';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { boxRound } from './bounds';
import { type Doc, type Path, setFields } from './document';
import { placedAt } from './layout';
import { tripleOf } from './transforms';

export type Uv = readonly [u: number, v: number];

/** Points nearer than this are one vertex to the user. */
const WELD = 2.5e-4;
const meshes = new WeakMap<Part, Mesh>();

/** The mesh that a part is, or would turn into. Its sculpting and its `uvArea` are baked in. */
export function meshAt(doc: Doc, path: Path): Mesh | undefined {
  const { part } = placedAt(doc, path);
  if (!part.shape) return undefined;
  if (part.shape.kind === 'mesh' && part.sculpt.length === 0 && !part.uvArea) return part.shape;
  const mesh =
    meshes.get(part) ?? meshOfSurfaces(finishedSurfaces({ ...part, faceted: false, insideOut: false }));
  meshes.set(part, mesh);
  return mesh;
}

function editMesh(doc: Doc, path: Path, edit: (mesh: Mesh) => Partial<Mesh>): Doc {
  const mesh = meshAt(doc, path);
  return mesh
    ? setFields(doc, path, { shape: { ...mesh, ...edit(mesh) }, sculpt: undefined, uvArea: undefined })
    : doc;
}

/** `by` is in the part's own axes. The vertex's twin across X may move with it, as its reflection. */
export function movePoint(doc: Doc, path: Path, index: number, by: ReadonlyVec3, withTwin = false): Doc {
  return editMesh(doc, path, ({ points }) => {
    const [x, y, z] = points[index];
    const [own, twin] = [vector(x, y, z), vector(-x, y, z)];
    return {
      points: points.map((point) => {
        const isOwn = vec3.distance(point, own) < WELD;
        const isTwin = withTwin && vec3.distance(point, twin) < WELD;
        if (!isOwn && !isTwin) return point;
        const step = [by[0] * (Number(isOwn) - Number(isTwin)), by[1], by[2]];
        return [...tripleOf(vec3.add(vector(), point, step)), ...point.slice(3)] as typeof point;
      }),
    };
  });
}

export const uvsOf = ({ uv }: Face): Uv[] => [0, 2, 4].map((at) => [uv[at], uv[at + 1]]);

export function uvBoxOf({ faces }: Mesh, chosen: readonly number[]) {
  return boxRound(chosen.flatMap((face) => uvsOf(faces[face]).map((uv) => [...uv, 0])));
}

/** `place` gives each corner of the chosen faces its new UV, from its old one and the number of its point. */
export function placeUvs(
  doc: Doc,
  path: Path,
  chosen: readonly number[],
  place: (uv: Uv, point: number) => Uv,
): Doc {
  const isChosen = new Set(chosen);
  return editMesh(doc, path, ({ faces }) => ({
    faces: faces.map((face, index) => {
      if (!isChosen.has(index)) return face;
      return {
        ...face,
        uv: uvsOf(face).flatMap((uv, corner) => place(uv, face.at[corner]).map(tidy)) as Face['uv'],
      };
    }),
  }));
}

/** Turns, flips or scales the chosen faces' UVs about their middle, by a matrix of two rows. */
export function transformUvs(
  doc: Doc,
  path: Path,
  chosen: readonly number[],
  [a, b, c, d]: readonly number[],
): Doc {
  const { least, most } = uvBoxOf(meshAt(doc, path) as Mesh, chosen);
  const [midU, midV] = [0, 1].map((axis) => (least[axis] + most[axis]) / 2);
  return placeUvs(doc, path, chosen, ([u, v]) => [
    midU + a * (u - midU) + b * (v - midV),
    midV + c * (u - midU) + d * (v - midV),
  ]);
}

/** Lays the chosen faces on the texture as `flatten` shows their points, as large as will fit. */
export function projectUvs(
  doc: Doc,
  path: Path,
  chosen: readonly number[],
  flatten: (point: ReadonlyVec3) => Uv,
): Doc {
  const { points, faces } = meshAt(doc, path) as Mesh;
  const flat = points.map(flatten);
  const { least, most } = boxRound(
    chosen.flatMap((face) => faces[face].at.map((point) => [...flat[point], 0])),
  );
  const size = Math.max(most[0] - least[0], most[1] - least[1], WELD);
  const fit = (point: number, axis: number) =>
    0.5 + (flat[point][axis] - (least[axis] + most[axis]) / 2) / size;
  return placeUvs(doc, path, chosen, (_, point) => [fit(point, 0), fit(point, 1)]);
}
