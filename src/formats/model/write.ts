import type { ModelFile } from './schema';

const LINE_WIDTH = 110;

/** A list's items or an object's fields, each with what is written before it. */
function entriesOf(value: object): [label: string, item: unknown][] {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return fields.map(([key, item]) => [`${JSON.stringify(key)}: `, item]);
}

/** On one line if that fits in `room`, or else with each item on a line of its own. */
function textOf(value: unknown, indent: string, room: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const items = entriesOf(value).map(
    ([label, item]) => label + textOf(item, inner, LINE_WIDTH - inner.length - label.length - 1),
  );
  const isList = Array.isArray(value);
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (line.length <= room && !line.includes('\n')) return line;
  const lines = `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${lines}]` : `{${lines}}`;
}

/** The text of a `*.model.json` file. */
export function writeModel(json: ModelFile): string {
  return `${textOf(json, '', 0)}\n`;
}
