import type { Mesh } from '../../formats/model/mesh';
import { type Vec3, vec3, vector } from '../../math/vector';
import { COLOURS, type Desk } from './desk';
import type { Doc, Path } from './document';
import { type Copy, isReflection, through } from './layout';
import { meshAt } from './mesh-edits';
import { copyOf } from './transforms';

/** The selected part as a mesh, as the eye sees it. */
export interface Wireframe {
  doc: Doc;
  path: Path;
  mesh: Mesh;
  copy: Copy;
  /** In the model's axes. */
  points: Vec3[];
  /** The faces that are turned to the eye. */
  shown: number[];
}

/** The tools ask several times for each frame. */
let latest: { wire: Wireframe; eye: Vec3 } | undefined;

export function wireframeOf({ work: { doc, selection }, display, chosen }: Desk): Wireframe | undefined {
  const mesh = selection && meshAt(doc, selection.path);
  if (!selection || !mesh) return undefined;
  const copy = copyOf(doc, selection);
  const eye = display.eye.position;
  if (latest?.wire.copy === copy && vec3.squaredDistance(latest.eye, eye) === 0) return latest.wire;

  const points = mesh.points.map((point) => through(copy.matrix, point));
  const isTwoSided = chosen()?.body?.primitives.some(({ twoSided }) => twoSided);
  const outward = isReflection(copy.matrix) === chosen()?.part.insideOut ? 1 : -1;
  const [first, second, toEye] = [vector(), vector(), vector()];
  const shown = [...mesh.faces.keys()].filter((face) => {
    const { at } = mesh.faces[face];
    vec3.subtract(first, points[at[1]], points[at[0]]);
    vec3.subtract(second, points[at[2]], points[at[0]]);
    vec3.subtract(toEye, eye, points[at[0]]);
    return isTwoSided || outward * vec3.dot(vec3.cross(first, first, second), toEye) > 0;
  });
  latest = { wire: { doc, path: selection.path, mesh, copy, points, shown }, eye: vec3.copy(vector(), eye) };
  return latest.wire;
}

export function drawFaces(
  { marks }: Desk,
  { mesh, points }: Wireframe,
  faces: readonly number[],
  isChosen = false,
): void {
  // Two faces share most edges, and each is drawn once.
  const edges = new Map<number, Vec3[]>();
  for (const face of faces) {
    const { at } = mesh.faces[face];
    for (let corner = 0; corner < 3; corner++) {
      const [from, to] = [at[corner], at[(corner + 1) % 3]];
      edges.set(Math.min(from, to) * points.length + Math.max(from, to), [points[from], points[to]]);
    }
  }
  marks.lines(edges.values(), isChosen ? COLOURS.chosen : COLOURS.wire, isChosen ? 2 : 1);
}
