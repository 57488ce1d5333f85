import { lookAlong, rotation } from '../../math/rotation';
import { ORIGIN } from '../../math/vector';
import type { Handle, Pointer, Tool } from '../editor';
import { boxOf, cornersOf, middleOf } from './bounds';
import { COLOURS, type Desk, slide } from './desk';
import { addPart } from './hierarchy';
import { through } from './layout';
import { addMaterial } from './paint-edits';
import { partFields } from './part-form';
import { onPlane, partUnder } from './picking';
import { SHAPES } from './shapes';
import { copyOf, degreesOf, movePart, scalePart, tripleOf, turnPart, unpack } from './transforms';

const PICK_HINT = 'Click a part, here or in the list. Use Add to make a new one.';

/** Draws a box round the selected part. */
function markChosen({ work: { doc, selection }, marks, chosen }: Desk): void {
  if (!selection || !chosen()) return;
  const { matrix } = copyOf(doc, selection);
  const corners = cornersOf(boxOf(doc, selection.path)).map((corner) => through(matrix, corner));
  const edges = corners.flatMap((corner, bits) =>
    [1, 2, 4].flatMap((bit) => (bits & bit ? [] : [[corner, corners[bits | bit]]])),
  );
  marks.lines(edges, `${COLOURS.chosen}90`, 1);
}

/** Selects the part under the pointer, or else only the level that is shown. */
export function pickPart({ work, level }: Desk, pointer: Pointer) {
  const hit = partUnder(level(), pointer);
  work.select(hit ? { path: hit.placed.path, copy: hit.copy } : { path: level()[0].path });
  return hit;
}

function handleOf(
  { work: { doc, selection }, chosen, change }: Desk,
  kind: Handle['kind'],
): Handle | undefined {
  if (!selection || !chosen()) return undefined;
  const { matrix } = copyOf(doc, selection);
  return {
    kind,
    at: through(matrix, middleOf(boxOf(doc, selection.path))),
    facing: kind === 'scale' ? unpack(matrix).facing : undefined,
    drag({ move, turn, scale }) {
      if (kind === 'move') change(movePart(doc, selection, move));
      else if (kind === 'turn') change(turnPart(doc, selection, turn));
      else change(scalePart(doc, selection.path, scale));
    },
  };
}

export function createPlacingTools(desk: Desk): Tool[] {
  const { work } = desk;
  const fields = partFields(desk);
  const tool = (label: string, kind: Handle['kind'], icon: string, hint: string): Tool => ({
    label,
    icon,
    hint: () => (desk.chosen() ? hint : PICK_HINT),
    fields,
    press(pointer) {
      // A drag that begins on nothing turns the view, and keeps the selection.
      if (!partUnder(desk.level(), pointer)) return undefined;
      const hit = pickPart(desk, pointer);
      const { doc, selection } = work;
      if (!hit || !selection || kind !== 'move') return undefined;
      return slide(pointer, hit.at, (by) => desk.change(movePart(doc, selection, by)));
    },
    draw: () => markChosen(desk),
    handle: () => handleOf(desk, kind),
  });
  return [
    tool(
      'Move',
      'move',
      'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
      'Drag the part, or one of its arrows. Esc lets go of it.',
    ),
    tool('Turn', 'turn', 'M20 12a8 8 0 11-3-6.2M18 2v5h-5', 'Drag a ring to turn the part.'),
    tool(
      'Scale',
      'scale',
      'M4 13h7v7H4zM11 13l9-9M14 4h6v6',
      'Drag a handle to stretch the part, or the middle one to resize it.',
    ),
  ];
}

export function createAddTool(desk: Desk): Tool {
  const { work, marks } = desk;
  const next = { shape: 'cone', colour: '#e8402a', isPair: false };

  function add(pointer: Pointer): void {
    const hit = partUnder(desk.level(), pointer);
    const shape = SHAPES[next.shape];
    const paint = { colour: next.colour, twoSided: shape?.kind === 'sheet' || undefined };
    const [doc, material] = shape ? addMaterial(work.doc, next.shape, paint) : [work.doc];
    const position = tripleOf(hit?.at ?? onPlane(pointer, ORIGIN, pointer.direction));
    // A joint moves what is on its far side as a reflection, so a part that is put there must be one.
    const isMirrored = hit?.placed.part.joint && hit.placed.copies[hit.copy].mirrored;
    desk.change(
      ...addPart(doc, desk.level()[0].path, {
        name: next.shape,
        material,
        shape,
        joint: shape && hit?.placed.part.joint?.at(-1),
        scale: isMirrored ? [-1, 1, 1] : undefined,
        rotation: shape && hit && degreesOf(lookAlong(rotation(), hit.normal)),
        position,
        repeat: next.isPair ? { kind: 'mirror' } : undefined,
      }),
    );
    // Tools do not change during a press.
    queueMicrotask(() => desk.use('Move'));
  }

  return {
    label: 'Add',
    icon: 'M12 5v14M5 12h14',
    hint: () => `Choose a shape on the right, then click the model to put the ${next.shape} there.`,
    fields: () => [
      { kind: 'heading', label: 'New part' },
      {
        kind: 'choice',
        label: 'Shape',
        options: Object.keys(SHAPES),
        value: next.shape,
        set: (shape) => Object.assign(next, { shape }),
      },
      {
        kind: 'colour',
        label: 'Colour',
        value: next.colour,
        set: (colour) => Object.assign(next, { colour }),
      },
      {
        kind: 'toggle',
        label: 'One on each side',
        value: next.isPair,
        set: (isPair) => Object.assign(next, { isPair }),
      },
    ],
    press: (pointer) => void add(pointer),
    draw(pointer) {
      const hit = pointer && partUnder(desk.level(), pointer);
      if (!hit) return;
      marks.dots([hit.at], next.colour, 5);
      marks.label(hit.at, `Add a ${next.shape}`, COLOURS.point);
    },
  };
}
