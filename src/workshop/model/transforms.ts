import { mat4 } from 'gl-matrix';
import { tidy } from '../../formats/model/mesh';
import { placementOf } from '../../formats/model/placement';
import type { PartFile } from '../../formats/model/schema';
import { quat, type ReadonlyQuat, rotation } from '../../math/rotation';
import { clamp } from '../../math/scalar';
import { DEGREE } from '../../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { boxOf, middleOf } from './bounds';
import { type Doc, type Path, type Selection, setFields } from './document';
import { inverseOf, isReflection, matrixOf, newMatrix, placedAt, through } from './layout';

export type Triple = [number, number, number];

const LEAST_SCALE = 0.01;

export const tripleOf = (values: ReadonlyVec3) => Array.from(values, tidy) as Triple;

/** The angles about X, then Y, then Z, that make a rotation. */
export function degreesOf(facing: ReadonlyQuat): Triple {
  const m = mat4.fromQuat(newMatrix(), quat.normalize(rotation(), facing));
  const isLocked = Math.abs(m[2]) > 1 - 1e-9;
  const x = isLocked ? Math.atan2(-m[9], m[5]) : Math.atan2(m[6], m[10]);
  const angles = [x, Math.asin(clamp(-m[2], -1, 1)), isLocked ? 0 : Math.atan2(m[1], m[0])];
  return angles.map((angle) => Math.round((100 * angle) / DEGREE) / 100 + 0) as Triple;
}

/** A scale as it is written: one number if it can be, and never 0. */
export function scaleField(scale: ReadonlyVec3): number | Triple {
  const [x, y, z] = Array.from(scale, (factor) =>
    tidy(Math.max(Math.abs(factor), LEAST_SCALE) * (factor < 0 ? -1 : 1)),
  );
  return x === y && y === z ? x : [x, y, z];
}

/** Splits a matrix into a rotation and scales, with any reflection across X. A slant is lost. */
export function unpack(matrix: mat4) {
  const scale = mat4.getScaling(vector(), matrix);
  if (isReflection(matrix)) scale[0] *= -1;
  const unscaled = mat4.scale(newMatrix(), matrix, [1 / scale[0], 1 / scale[1], 1 / scale[2]]);
  return { scale, facing: quat.normalize(rotation(), mat4.getRotation(rotation(), unscaled)) };
}

export function fieldsOf(matrix: mat4): Partial<PartFile> {
  const { scale, facing } = unpack(matrix);
  return {
    scale: scaleField(scale),
    rotation: degreesOf(facing),
    position: tripleOf(mat4.getTranslation(vector(), matrix)),
  };
}

export function copyOf(doc: Doc, { path, copy = 0 }: Selection) {
  const { copies } = placedAt(doc, path);
  return copies[copy] ?? copies[0];
}

/** `by` is in the model's axes. */
export function movePart(doc: Doc, selection: Selection, by: ReadonlyVec3): Doc {
  const step = through(inverseOf(copyOf(doc, selection).frame), by, 0);
  const { position } = placedAt(doc, selection.path).part;
  return setFields(doc, selection.path, { position: tripleOf(vec3.add(step, step, position)) });
}

/** Gives a part another rotation and scale, and moves it so that its middle stays where it was. */
function aboutMiddle(doc: Doc, path: Path, fields: Pick<PartFile, 'rotation' | 'scale'>): Doc {
  const { part } = placedAt(doc, path);
  const middle = middleOf(boxOf(doc, path));
  const before = through(matrixOf(placementOf(part)), middle);
  const after = through(matrixOf(placementOf({ ...part, ...fields } as typeof part)), middle, 0);
  return setFields(doc, path, { ...fields, position: tripleOf(vec3.subtract(before, before, after)) });
}

/** `turn` is in the model's axes. */
export function turnPart(doc: Doc, selection: Selection, turn: ReadonlyQuat): Doc {
  const { frame } = copyOf(doc, selection);
  const axis = through(inverseOf(frame), turn, 0);
  vec3.scale(axis, vec3.normalize(axis, axis), vec3.length(turn) * (isReflection(frame) ? -1 : 1));
  const { facing } = placementOf(placedAt(doc, selection.path).part);
  const turned = quat.multiply(rotation(), [axis[0], axis[1], axis[2], turn[3]], facing);
  return aboutMiddle(doc, selection.path, { rotation: degreesOf(turned) });
}

/** `by` is along the part's own axes. */
export function scalePart(doc: Doc, path: Path, by: ReadonlyVec3): Doc {
  const { scale } = placementOf(placedAt(doc, path).part);
  return aboutMiddle(doc, path, {
    scale: scaleField(Array.from(by, (factor, axis) => factor * scale[axis])),
  });
}

/** Reflects a part to the other side of its parent, along one axis. */
export function flipPart(doc: Doc, path: Path, axis: number): Doc {
  const { part } = placedAt(doc, path);
  const flipped = (values: ReadonlyVec3, sign: number) =>
    tripleOf(Array.from(values, (value, own) => value * (own === axis ? -sign : sign)));
  return setFields(doc, path, {
    scale: scaleField(flipped(placementOf(part).scale, 1)),
    rotation: flipped(part.rotation, -1),
    position: flipped(part.position, 1),
  });
}
