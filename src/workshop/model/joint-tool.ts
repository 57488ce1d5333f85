import { createSkeleton, type Joint, NO_JOINT } from '../../formats/model/joints';
import { fromDegrees } from '../../formats/model/placement';
import { type Quat, quat, rotation } from '../../math/rotation';
import { type Vec3, vec3, vector } from '../../math/vector';
import type { Tool } from '../editor';
import type { Field } from '../shell/fields';
import { slider } from '../shell/slider';
import { COLOURS, type Desk } from './desk';
import { typedName } from './document';
import { addJoint, carryBy, editJoint, removeJoint, renameJoint } from './joint-edits';
import { layOut } from './layout';
import { boxes, labelOf } from './number-fields';
import { pickPart } from './part-tools';
import { partUnder } from './picking';
import type { Pose } from './studio';
import { degreesOf, type Triple, tripleOf } from './transforms';

const NONE = '(none)';
const STILL: Triple = [0, 0, 0];
const CYCLES_A_SECOND = 0.8;

/** What each way of showing the model makes of a joint, and what it says to do. */
const STANCES = {
  moving: {
    of: (joint: Joint) => joint,
    hint: 'Click a dot to pick a joint. For a new one, click a part and Add joint.',
  },
  rest: {
    of: (joint: Joint) => ({ ...joint, swing: STILL }),
    hint: 'Pick a joint, and drag a ring to pose the middle of its swing.',
  },
  limp: {
    of: (joint: Joint) => ({ ...joint, rest: joint.limp, swing: STILL }),
    hint: 'Pick a joint, and drag a ring to pose it as it is when shot.',
  },
  pivots: {
    of: (joint: Joint) => ({ ...joint, rest: STILL, swing: STILL }),
    hint: 'Pick a joint, and drag an arrow to move the point that it turns about.',
  },
};

function pivotsOf({ joints, phase }: Pose): Vec3[] {
  const skeleton = createSkeleton(joints);
  skeleton.pose(phase);
  return joints.map(({ pivot }, index) => skeleton.carry(vector(), pivot, index, 1));
}

/** The rotation of a joint at rest, with all of its parents'. */
function facingOf(joints: Joint[], index: number): Quat {
  if (index === NO_JOINT) return rotation();
  return quat.multiply(
    rotation(),
    facingOf(joints, joints[index].parent),
    fromDegrees(rotation(), joints[index].rest),
  );
}

/** `pose` moves the animation on, and gives what to draw: at ease, unless this tool is in hand. */
export function createJointTool(desk: Desk): Tool & { pose(seconds: number): Pose } {
  const { work, marks } = desk;
  const shown = { stance: 'moving' as keyof typeof STANCES, phase: 0 };
  const poseIn = (stance: keyof typeof STANCES): Pose => ({
    joints: layOut(work.doc).joints.map(STANCES[stance].of),
    phase: shown.phase,
  });
  const names = () => layOut(work.doc).joints.map(({ name }) => name);
  const chosenIndex = () => names().indexOf(work.selection?.joint ?? desk.chosen()?.part.joint?.at(-1) ?? '');
  const selectionOf = (joint?: string) => ({ path: desk.level()[0].path, joint });

  function carrierFields(): Field[] {
    const placed = desk.chosen();
    if (!placed) return [];
    const { path, part } = placed;
    const add = () => {
      const [doc, joint] = addJoint(work.doc, path);
      desk.change(doc, { path, joint });
    };
    const set = (to: string) => desk.change(carryBy(work.doc, path, to === NONE ? undefined : to), { path });
    return [
      { kind: 'heading', label: `Part: ${part.name}` },
      {
        kind: 'choice',
        label: 'Moved by',
        options: [NONE, ...names()],
        value: part.joint?.at(-1) ?? NONE,
        set,
      },
      { kind: 'button', label: 'Add joint', run: add },
    ];
  }

  function jointFields(): Field[] {
    const { doc } = work;
    const joint = layOut(doc).model.joints[chosenIndex()];
    if (!joint) return [];
    const { name, parent = NONE, swing } = joint;
    const set = (fields: object) => desk.change(editJoint(doc, name, fields));
    const rename = (to: string) => to === name || desk.change(renameJoint(doc, name, to), selectionOf(to));
    const parents = [NONE, ...names().slice(0, chosenIndex())];
    return [
      { kind: 'heading', label: `Joint: ${name}` },
      ...swing.map((angle, axis) =>
        slider(`Swing ${'XYZ'[axis]}`, [-90, 90, 1], angle, (to) => set({ swing: swing.with(axis, to) })),
      ),
      ...(['lag', 'rest', 'limp', 'pivot'] as const).map((key) =>
        boxes(labelOf(key), joint[key], key === 'lag' || key === 'pivot' ? 0.01 : 1, (to) =>
          set({ [key]: to }),
        ),
      ),
      {
        kind: 'choice',
        label: 'Parent',
        options: parents,
        value: parent,
        set: (to) => set({ parent: to === NONE ? undefined : to }),
      },
      { kind: 'text', label: 'Joint', value: name, set: (text) => rename(typedName(text)) },
      {
        kind: 'button',
        label: 'Delete joint',
        run: () => desk.change(removeJoint(doc, name), selectionOf()),
      },
    ];
  }

  const tool: ReturnType<typeof createJointTool> = {
    label: 'Joints',
    icon: 'M4 20l5-7M13 10l8-3M11 9a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
    hint: () =>
      names().length > 0 ? STANCES[shown.stance].hint : 'Click a part that should move, and then Add joint.',
    fields: () => [
      {
        kind: 'choice',
        label: 'Show',
        options: Object.keys(STANCES),
        value: shown.stance,
        set: (stance) => Object.assign(shown, { stance }),
      },
      ...carrierFields(),
      ...jointFields(),
    ],
    press(pointer) {
      const joint = names()[marks.nearest(pivotsOf(poseIn(shown.stance)), pointer)];
      if (joint) work.select(selectionOf(joint));
      else if (partUnder(desk.level(), pointer)) pickPart(desk, pointer);
      return undefined;
    },
    draw() {
      const pose = poseIn(shown.stance);
      const pivots = pivotsOf(pose);
      const bones = pose.joints.flatMap(({ parent }, index) =>
        parent === NO_JOINT ? [] : [[pivots[parent], pivots[index]]],
      );
      marks.lines(bones, COLOURS.joint, 2);
      marks.dots(pivots, COLOURS.joint, 5);
      const index = chosenIndex();
      if (index < 0) return;
      marks.dots([pivots[index]], COLOURS.chosen, 6);
      marks.label(pivots[index], pose.joints[index].name, COLOURS.chosen);
    },
    handle() {
      const { doc } = work;
      const { stance } = shown;
      const index = chosenIndex();
      if (index < 0 || stance === 'moving') return undefined;
      const pose = poseIn(stance);
      const { name, pivot, parent } = pose.joints[index];
      const at = pivotsOf(pose)[index];
      if (stance === 'pivots')
        return {
          kind: 'move',
          at,
          drag: ({ move }) =>
            desk.change(editJoint(doc, name, { pivot: tripleOf(vec3.add(vector(), pivot, move)) })),
        };
      return {
        kind: 'turn',
        at,
        drag({ turn }) {
          const turned = quat.multiply(rotation(), turn, facingOf(pose.joints, index));
          quat.multiply(turned, quat.conjugate(rotation(), facingOf(pose.joints, parent)), turned);
          desk.change(editJoint(doc, name, { [stance]: degreesOf(turned) }));
        },
      };
    },
    pose(seconds) {
      shown.phase = (shown.phase + CYCLES_A_SECOND * seconds) % 1;
      return poseIn(desk.tool() === tool.label ? shown.stance : 'pivots');
    },
  };
  return tool;
}
