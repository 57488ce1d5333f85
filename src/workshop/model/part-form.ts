import { placementOf } from '../../formats/model/placement';
import type { PartFile } from '../../formats/model/schema';
import type { Field } from '../shell/fields';
import type { Desk } from './desk';
import { isWithin, partAt, setFields, typedName } from './document';
import { duplicatePart, removePart, reparent } from './hierarchy';
import type { Placed } from './layout';
import { boxes } from './number-fields';
import { paintFields } from './paint-form';
import { settingFields } from './shape-form';
import { flipPart, movePart, scaleField } from './transforms';
import { nameOf } from './tree';

const REPEATS: Record<string, PartFile['repeat']> = {
  once: undefined,
  mirror: { kind: 'mirror' },
  ring: { kind: 'ring', count: 5 },
  sphere: { kind: 'sphere', count: 12 },
};
/** A copy stands this far from its original, so that it can be seen. */
const COPY_STEP = [0, 0.15, 0];

export function deleteChosen({ work, chosen, change }: Desk): void {
  const path = chosen()?.path;
  if (path) change(removePart(work.doc, path), { path: path.slice(0, 1) });
}

export function copyChosen({ work, chosen, change }: Desk): void {
  const path = chosen()?.path;
  if (!path) return;
  const [doc, selection] = duplicatePart(work.doc, path);
  change(movePart(doc, selection, COPY_STEP), selection);
}

function shapeFields({ work: { doc }, change }: Desk, { path, part }: Placed): Field[] {
  const set = (fields: object) => change(setFields(doc, path, fields));
  const { shape, sculpt, faceted } = part;
  if (!shape)
    return [{ kind: 'note', label: 'A group only holds other parts. Drag them onto it in the list.' }];
  const own: Field[] =
    shape.kind === 'mesh'
      ? [{ kind: 'note', label: `A mesh of ${shape.faces.length} faces. Shape it with the Vertices tool.` }]
      : settingFields(shape, (fields) => set({ shape: { ...partAt(doc, path).shape, ...fields } }));
  return [...own, ...settingFields({ sculpt, faceted }, set)];
}

function placeFields({ work: { doc }, change, level }: Desk, { path, part }: Placed): Field[] {
  const set = (fields: object) => change(setFields(doc, path, fields));
  const parents = level().filter((other) => !isWithin(other.path, path));
  const names = parents.map((other) =>
    `${other.path
      .slice(1)
      .map((step) => step + 1)
      .join('.')} ${nameOf(other)}`.trim(),
  );
  return [
    boxes('Position', part.position, 0.01, (position) => set({ position })),
    boxes('Rotation', part.rotation, 1, (rotation) => set({ rotation })),
    boxes('Scale', [...placementOf(part).scale], 0.05, (scale) => set({ scale: scaleField(scale) })),
    {
      kind: 'choice',
      label: 'Inside',
      options: names,
      value: names[parents.findLastIndex((other) => isWithin(path, other.path))],
      set: (to) => change(...reparent(doc, path, parents[names.indexOf(to)].path)),
    },
    {
      kind: 'choice',
      label: 'Repeat',
      options: Object.keys(REPEATS),
      value: part.repeat?.kind ?? 'once',
      set: (to) => set({ repeat: REPEATS[to] }),
    },
    ...settingFields(part.repeat ?? {}, (fields) =>
      set({ repeat: { ...partAt(doc, path).repeat, ...fields } }),
    ),
    ...[...'XYZ'].map(
      (name, axis): Field => ({
        kind: 'button',
        label: `Flip ${name}`,
        run: () => change(flipPart(doc, path, axis)),
      }),
    ),
  ];
}

/** Gives the form of the selected part, which shows one of three pages. */
export function partFields(desk: Desk): () => Field[] {
  const pages = {
    paint: paintFields(desk),
    shape: (placed: Placed) => shapeFields(desk, placed),
    place: (placed: Placed) => placeFields(desk, placed),
  };
  let page: keyof typeof pages = 'paint';
  return () => {
    const placed = desk.chosen();
    if (!placed) return [];
    const rename = (text: string) =>
      desk.change(setFields(desk.work.doc, placed.path, { name: typedName(text) }));
    return [
      { kind: 'text', label: 'Part', value: placed.part.name, set: rename },
      { kind: 'button', label: 'Duplicate', run: () => copyChosen(desk) },
      { kind: 'button', label: 'Delete', run: () => deleteChosen(desk) },
      {
        kind: 'choice',
        label: 'Edit its',
        options: Object.keys(pages),
        value: page,
        set: (to) => (page = to as typeof page),
      },
      ...pages[page](placed),
    ];
  };
}
