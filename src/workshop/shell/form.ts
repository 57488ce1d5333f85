import { type Attempt, type Field, ROWS, type Row } from './fields';
import type { History } from './history';

const keyOf = (field: Field) =>
  JSON.stringify([field.kind, field.label, 'options' in field && field.options]);

/** Gives what makes `container` show a list of fields, touching only the rows that have come or gone. */
export function createForm(
  container: HTMLElement,
  history: History<unknown, unknown>,
  attempt: Attempt,
): (fields: Field[]) => void {
  let rows = new Map<string, { field: Field; row: Row }>();

  // One drag of a slider or a colour is one step.
  const slides = ({ target }: Event) => ['range', 'color'].includes((target as HTMLInputElement).type);
  container.addEventListener('input', (event) => slides(event) && history.beginGesture(), true);
  for (const end of ['change', 'pointerup', 'focusout'])
    container.addEventListener(end, (event) => slides(event) && history.endGesture());

  function build(field: Field) {
    const entry = { field } as { field: Field; row: Row };
    entry.row = ROWS[field.kind](() => entry.field as never, attempt);
    return entry;
  }

  return (fields) => {
    const old = rows;
    rows = new Map();
    for (const field of fields) {
      let key = keyOf(field);
      while (rows.has(key)) key += '+';
      rows.set(key, Object.assign(old.get(key) ?? build(field), { field }));
    }
    for (const [key, { row }] of old) if (!rows.has(key)) row.node.remove();
    [...rows.values()].forEach(({ row }, index) => {
      if (container.children[index] !== row.node)
        container.insertBefore(row.node, container.children[index] ?? null);
      row.show?.();
    });
  };
}
