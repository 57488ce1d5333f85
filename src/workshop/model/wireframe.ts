import type { Mesh } from '../../formats/model/mesh';
import { type Vec3, vec3, vector } from '../../math/vector';
import { COLOURS, type Desk } from './desk';
import type { Doc, Path } from './document';
import { type Copy, isReflection, through } from './layout';
import { meshAt } from './mesh-edits';
import { normalOf } from './picking';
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

export function wireframeOf({ work: { doc, selection }, display, chosen }: Desk): Wireframe | undefined {
  const mesh = selection && meshAt(doc, selection.path);
  if (!selection || !mesh) return undefined;
  const copy = copyOf(doc, selection);
  const points = mesh.points.map((point) => through(copy.matrix, point));
  const isTwoSided = chosen()?.body?.primitives.some(({ twoSided }) => twoSided);
  const outward = isReflection(copy.matrix) === chosen()?.part.insideOut ? 1 : -1;
  const toEye = vector();
  const shown = mesh.faces.flatMap(({ at }, face) => {
    vec3.subtract(toEye, display.eye.position, points[at[0]]);
    return isTwoSided || outward * vec3.dot(normalOf(at.map((point) => points[point])), toEye) > 0
      ? face
      : [];
  });
  return { doc, path: selection.path, mesh, copy, points, shown };
}

export function drawFaces(
  { marks }: Desk,
  { mesh, points }: Wireframe,
  faces: readonly number[],
  isChosen = false,
): void {
  const loops = faces.map((face) => [0, 1, 2, 0].map((corner) => points[mesh.faces[face].at[corner]]));
  marks.lines(loops, isChosen ? COLOURS.chosen : COLOURS.wire, isChosen ? 2 : 1);
}
