import { MOST_JOINTS, type PartFile } from '../../formats/model/schema';
import { clamp } from '../../math/scalar';
import { boxOf, boxRound, cornersOf } from './bounds';
import { type Doc, editBranch, editPart, freshName, namesIn, type Path } from './document';
import { placedAt, through } from './layout';
import { tripleOf } from './transforms';

export type JointFile = NonNullable<Doc['joints']>[number];

/** Degrees. A new joint moves at once, which shows what it carries. */
const FIRST_SWING = 25;

/** Gives a part and all that it holds to a joint, or to none. */
export function carryBy(doc: Doc, path: Path, joint: string | undefined): Doc {
  return editPart(doc, path, (branch) =>
    editBranch(branch, (part) => (part.shape ? { ...part, joint } : part)),
  );
}

/** A joint that carries a part, at the end of it that is nearest to the model's middle. */
export function addJoint(doc: Doc, path: Path): [Doc, string] {
  const joints = doc.joints ?? [];
  if (joints.length >= MOST_JOINTS) throw new Error(`A model may have ${MOST_JOINTS} joints at most.`);
  const {
    part,
    copies: [{ matrix, mirrored }],
  } = placedAt(doc, path);
  const { least, most } = boxRound(cornersOf(boxOf(doc, path)).map((corner) => through(matrix, corner)));
  const sizes = [0, 1, 2].map((axis) => most[axis] - least[axis]);
  const longest = sizes.indexOf(Math.max(...sizes));
  const pivot = sizes.map((size, axis) =>
    axis === longest ? clamp(0, least[axis], most[axis]) : least[axis] + size / 2,
  );
  if (mirrored) pivot[0] *= -1;
  const name = freshName(
    part.name,
    joints.map((joint) => joint.name),
  );
  const swing = tripleOf(longest === 0 ? [0, 0, FIRST_SWING] : [FIRST_SWING, 0, 0]);
  const joint = { name, parent: part.joint?.at(-1), pivot: tripleOf(pivot), swing };
  return [carryBy({ ...doc, joints: [...joints, joint] }, path, name), name];
}

export function editJoint(doc: Doc, name: string, fields: Partial<JointFile>): Doc {
  return {
    ...doc,
    joints: doc.joints?.map((joint) => (joint.name === name ? { ...joint, ...fields } : joint)),
  };
}

/** Whatever named one joint names another, or none. */
function handOver(doc: Doc, from: string, to: string | undefined): Doc {
  const swap = (part: PartFile): PartFile => {
    if (!namesIn(part.joint).includes(from)) return part;
    const names = namesIn(part.joint).flatMap((name) => (name === from ? (to ?? []) : name));
    return { ...part, joint: names.length > 1 ? names : names[0] };
  };
  const swapAll = (parts: PartFile[]) => parts.map((part) => editBranch(part, swap));
  return {
    ...doc,
    joints: doc.joints?.map((joint) => (joint.parent === from ? { ...joint, parent: to } : joint)),
    parts: swapAll(doc.parts),
    simpler: doc.simpler?.map(swapAll),
  };
}

export function renameJoint(doc: Doc, from: string, to: string): Doc {
  if (doc.joints?.some(({ name }) => name === to)) throw new Error(`There is a joint named "${to}" already.`);
  return editJoint(handOver(doc, from, to), from, { name: to });
}

/** Its parent takes on what it carried. */
export function removeJoint(doc: Doc, name: string): Doc {
  const left = handOver(doc, name, doc.joints?.find((joint) => joint.name === name)?.parent);
  return { ...left, joints: left.joints?.filter((joint) => joint.name !== name) };
}
