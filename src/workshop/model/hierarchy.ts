import { mat4 } from 'gl-matrix';
import { placementOf } from '../../formats/model/placement';
import type { PartFile } from '../../formats/model/schema';
import { branchOf, type Doc, editPart, freshName, isSame, isWithin, type Path, partAt } from './document';
import { inverseOf, matrixOf, newMatrix, placedAt } from './layout';
import { fieldsOf } from './transforms';

/** A document, and where in it the part that was edited has ended up. */
export type Rearranged = [doc: Doc, selection: { path: Path }];

function append(doc: Doc, parent: Path, part: PartFile): Rearranged {
  const { parts = [] } = partAt(doc, parent);
  return [
    editPart(doc, parent, (old) => ({ ...old, parts: [...parts, part] })),
    { path: [...parent, parts.length] },
  ];
}

export function addPart(doc: Doc, parent: Path, part: PartFile): Rearranged {
  const taken = branchOf(partAt(doc, parent.slice(0, 1))).map(({ name }) => name);
  // A shape is the key to its part's triangles, so no two parts may share one.
  return append(doc, parent, { ...structuredClone(part), name: freshName(part.name, taken) });
}

export function removePart(doc: Doc, path: Path): Doc {
  return editPart(doc, path.slice(0, -1), (parent) => {
    const parts = parent.parts?.toSpliced(path[path.length - 1], 1);
    return { ...parent, parts: parts?.length ? parts : undefined };
  });
}

export const duplicatePart = (doc: Doc, path: Path) => addPart(doc, path.slice(0, -1), partAt(doc, path));

/** Hangs a part under another, or under a level, and leaves it where it stands. */
export function reparent(doc: Doc, path: Path, parent: Path): Rearranged {
  const oldParent = path.slice(0, -1);
  if (isSame(parent, oldParent)) return [doc, { path }];
  if (isWithin(parent, path)) throw new Error('A part cannot go inside itself.');
  const matrixAt = (at: Path) => placedAt(doc, at).copies[0].matrix;
  const matrix = mat4.multiply(newMatrix(), inverseOf(matrixAt(parent)), matrixAt(oldParent));
  const isUnmoved = mat4.equals(matrix, newMatrix());
  mat4.multiply(matrix, matrix, matrixOf(placementOf(placedAt(doc, path).part)));
  const depth = oldParent.length;
  const shifts = isWithin(parent, oldParent) && parent[depth] > path[depth];
  const part = { ...partAt(doc, path), ...(isUnmoved ? {} : fieldsOf(matrix)) };
  return append(removePart(doc, path), shifts ? parent.with(depth, parent[depth] - 1) : parent, part);
}
