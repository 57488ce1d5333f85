import { mat4 } from 'gl-matrix';
import { paintedSurfaces } from '../../formats/model/assemble';
import { type Joint, jointsOf } from '../../formats/model/joints';
import { checkSize } from '../../formats/model/limits';
import { FINE_STEP, merge, type Primitive } from '../../formats/model/merge';
import type { Mesh } from '../../formats/model/mesh';
import { copiesOf, type Placement, placementOf } from '../../formats/model/placement';
import { checkModel, checkPart, type Model, type Part, type PartFile } from '../../formats/model/schema';
import { type ReadonlyVec3, type Vec3, vector } from '../../math/vector';
import { type Doc, isSame, type Path, partAt } from './document';

/** A part's own shape, in its own axes. */
interface Body {
  primitives: Primitive[];
  /** Nine numbers to a triangle. */
  corners: Float32Array;
  least: Vec3;
  most: Vec3;
}

export interface Copy {
  /** From the part's own axes to the model's. */
  matrix: mat4;
  /** From the axes that the part's position is given in. */
  frame: mat4;
  mirrored: boolean;
}

export interface Placed {
  path: Path;
  part: Part;
  body?: Body;
  copies: Copy[];
}

/** What the compiler would make of a document, but part by part, so that an edit remakes only what it touched. */
export interface Layout {
  /** Without its parts. */
  model: Model;
  joints: Joint[];
  /** Each begins with the level itself, and lists parents before their children. */
  levels: Placed[][];
}

const layouts = new WeakMap<Doc, Layout>();
const parts = new WeakMap<PartFile, Part>();
const checkedMeshes = new WeakMap<object, Mesh>();
const bodies = new WeakMap<object, { key: string; body: Body }>();

export const newMatrix = (): mat4 => mat4.identity(new Float64Array(16));
export const matrixOf = ({ facing, position, scale }: Placement) =>
  mat4.fromRotationTranslationScale(newMatrix(), facing, position, scale);
const times = (outer: mat4, inner: Placement) => mat4.multiply(newMatrix(), outer, matrixOf(inner));

/** A drag of a vertex keeps a mesh's list of faces, which is slow to check, and so one stands in for them all. */
function checkOwnFields(file: PartFile): Part {
  const { shape, name } = file;
  const known = shape?.kind === 'mesh' ? checkedMeshes.get(shape.faces) : undefined;
  const isKnown = shape?.kind === 'mesh' && known?.points.length === shape.points.length;
  const part = checkPart(
    { ...file, shape: isKnown ? { ...shape, faces: [shape.faces[0]] } : shape, parts: undefined },
    name,
  );
  if (shape?.kind !== 'mesh' || part.shape?.kind !== 'mesh') return part;
  if (isKnown) part.shape.faces = known.faces;
  else checkedMeshes.set(shape.faces, part.shape);
  return part;
}

function checkedPart(file: PartFile): Part {
  const part = parts.get(file) ?? { ...checkOwnFields(file), parts: (file.parts ?? []).map(checkedPart) };
  parts.set(file, part);
  return part;
}

function makeBody(model: Model, part: Part): Body {
  const primitives = merge(paintedSurfaces(model, part, part.name), FINE_STEP);
  const corners = new Float32Array(3 * primitives.reduce((sum, { indices }) => sum + indices.length, 0));
  const [least, most] = [vector(Infinity, Infinity, Infinity), vector(-Infinity, -Infinity, -Infinity)];
  let at = 0;
  for (const { positions, indices } of primitives) {
    for (const index of indices) {
      for (let axis = 0; axis < 3; axis++) {
        const value = positions[3 * index + axis];
        corners[at++] = value;
        least[axis] = Math.min(least[axis], value);
        most[axis] = Math.max(most[axis], value);
      }
    }
  }
  return { primitives, corners, least, most };
}

function bodyOf(model: Model, part: Part, { shape }: PartFile): Body | undefined {
  if (!shape) return undefined;
  const { material, joint, sculpt, uvArea, faceted, insideOut } = part;
  const namesOthers =
    'bonds' in shape || (shape.kind === 'mesh' && shape.faces.some((face) => face.material));
  const paints = namesOthers ? model.materials : material?.map((name) => model.materials[name]);
  const joints = joint?.map((name) => model.joints.findIndex((each) => each.name === name));
  const key = JSON.stringify([material, paints, joints, sculpt, uvArea, faceted, insideOut]);
  const known = bodies.get(shape);
  const body = known?.key === key ? known.body : makeBody(model, part);
  bodies.set(shape, { key, body });
  return body;
}

function placeBranch(model: Model, file: PartFile, path: Path, parents: Copy[]): Placed[] {
  const part = checkedPart(file);
  const own = placementOf(part);
  const repeats = part.repeat ? copiesOf(part.repeat) : [undefined];
  const copies = parents.flatMap((parent) =>
    repeats.map((repeat): Copy => {
      const frame = repeat ? times(parent.matrix, repeat) : parent.matrix;
      const flips = own.scale[0] * (repeat?.scale[0] ?? 1) < 0;
      return { frame, matrix: times(frame, own), mirrored: parent.mirrored !== flips };
    }),
  );
  const children = (file.parts ?? []).flatMap((child, index) =>
    placeBranch(model, child, [...path, index], copies),
  );
  return [{ path, part, body: bodyOf(model, part, file), copies }, ...children];
}

/** Throws if the document is one that would not open again. */
export function layOut(doc: Doc): Layout {
  const known = layouts.get(doc);
  if (known) return known;
  const model = checkModel({ ...doc, parts: [{ name: 'none' }], simpler: undefined }, 'The model');
  const roots = [doc.parts, ...(doc.simpler ?? [])].map((_, level) => partAt(doc, [level]));
  checkSize(
    roots.flatMap((root) => checkedPart(root).parts),
    'The parts',
  );
  const whole = { matrix: newMatrix(), frame: newMatrix(), mirrored: false };
  const levels = roots.map((root, level) => placeBranch(model, root, [level], [whole]));
  if (levels.some((level) => !level.some(({ body }) => body)))
    throw new Error('A model needs at least one shape. Add another first.');
  const layout = { model, joints: jointsOf(model, 'The model'), levels };
  layouts.set(doc, layout);
  return layout;
}

export function placedAt(doc: Doc, path: Path): Placed {
  return layOut(doc).levels[path[0]].find((placed) => isSame(placed.path, path)) as Placed;
}

/** A direction, which has a `weight` of 0, is not moved. */
export function through(matrix: mat4, point: ReadonlyVec3, weight = 1): Vec3 {
  const out = vector();
  for (let axis = 0; axis < 3; axis++) {
    out[axis] =
      matrix[axis] * point[0] +
      matrix[4 + axis] * point[1] +
      matrix[8 + axis] * point[2] +
      matrix[12 + axis] * weight;
  }
  return out;
}

export const inverseOf = (matrix: mat4) => mat4.invert(newMatrix(), matrix) ?? newMatrix();
export const isReflection = (matrix: mat4) => mat4.determinant(matrix) < 0;
