import type { Field } from '../shell/fields';
import { slider } from '../shell/slider';
import { boxes, labelOf } from './number-fields';

/** Least, most and step. Any other number is a length. */
const RANGES: Record<string, readonly number[]> = {
  sides: [3, 48, 1],
  steps: [1, 48, 1],
  detail: [1, 6, 1],
  ballDetail: [1, 4, 1],
  atoms: [2, 64, 1],
  count: [1, 64, 1],
  laps: [1, 12, 1],
  turns: [1, 24, 1],
  seed: [0, 100, 1],
  phase: [0, 360, 1],
  seam: [0.01, 0.99, 0.01],
  raise: [-0.5, 0.5, 0.01],
  vary: [0, 0.9, 0.01],
  frequency: [0.1, 20, 0.1],
};
const LENGTHS = [0.005, 2, 0.005];
/** Lists that may be of any length, and the least that they need. */
const LEAST_ITEMS: Record<string, number> = { profile: 2, path: 2, radii: 1 };
/** The points of a longer list are more easily dragged. */
const MOST_ROWS = 24;

type Put = (value: unknown) => void;

function listFields(key: string, label: string, items: unknown[], put: Put): Field[] {
  if (items.length > MOST_ROWS)
    return [{ kind: 'note', label: `${label}: ${items.length}. Drag them with the Vertices tool.` }];
  const rows = items.flatMap((item, index) =>
    fieldsOf('', `${label} ${index + 1}`, item, (to) => put(items.with(index, to))),
  );
  if (!(key in LEAST_ITEMS)) return rows;
  const [before, last] = [items.at(-2), items.at(-1)];
  const beyond = Array.isArray(last)
    ? last.with(-1, 2 * last.at(-1) - (before as number[])[last.length - 1])
    : last;
  return [
    ...rows,
    { kind: 'button', label: `More ${key}`, run: () => put([...items, beyond]) },
    {
      kind: 'button',
      label: `Less ${key}`,
      disabled: items.length <= LEAST_ITEMS[key],
      run: () => put(items.slice(0, -1)),
    },
  ];
}

function fieldsOf(key: string, label: string, value: unknown, put: Put): Field[] {
  if (typeof value === 'number') return [slider(label, RANGES[key] ?? LENGTHS, value, put)];
  if (typeof value === 'boolean') return [{ kind: 'toggle', label, value, set: put }];
  if (typeof value !== 'object' || value === null) return [];
  if (!Array.isArray(value))
    return [{ kind: 'note', label }, ...settingFields(value, (fields) => put({ ...value, ...fields }))];
  const isPoint = key !== 'radii' && typeof value[0] === 'number';
  return isPoint ? [boxes(label, value, 0.01, put)] : listFields(key, label, value, put);
}

/** A row for each number, switch and point of a shape, a repeat or a sculpt, whatever its kind. */
export function settingFields(settings: object, set: (fields: object) => void): Field[] {
  return Object.entries(settings).flatMap(([key, value]) =>
    fieldsOf(key, labelOf(key), value, (to) => set({ [key]: to })),
  );
}
