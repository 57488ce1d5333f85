import * as v from 'valibot';
import { remembered } from '../remembered';
import type { Bundle, Campaign } from './campaign';
import { Cube, Generator, Lamp, type MineFile, MineObject, MineSchema, Trigger, Wall } from './schema';

type Fields = Record<string, unknown>;

function inline(value: unknown): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  return `[${(typeof value[0] === 'number' ? value : value.map(inline)).join(', ')}]`;
}

/** Gives what lists the fields that differ from their defaults, in the schema's order. */
function fieldWriter({ entries }: { entries: v.ObjectEntries }) {
  const defaults = Object.entries(entries).map(([key, schema]) => [key, inline(v.getDefault(schema))]);
  return (item: Fields, textOf: (value: unknown, key: string) => string = inline): string[] => {
    const fields: string[] = [];
    for (const [key, usual] of defaults) {
      const text = item[key] === undefined ? usual : textOf(item[key], key);
      if (text !== usual) fields.push(`"${key}": ${text}`);
    }
    return fields;
  };
}

function lineWriter(schema: { entries: v.ObjectEntries }): (item: Fields) => string {
  const fieldsOf = fieldWriter(schema);
  return remembered((item) => `{ ${fieldsOf(item).join(', ')} }`);
}

// The editor saves after every edit, and most lines are as they were.
const cornerLine = remembered<number[], string>(inline);
const [cubeLine, wallLine, lampLine, objectLine, generatorLine] = [
  Cube,
  Wall,
  Lamp,
  MineObject,
  Generator,
].map(lineWriter);

/** The text of a `*.mine.json` file: one corner, cube or fitting to a line, with defaults left out. */
export function writeMine(file: MineFile): string {
  const lists: Record<string, string[]> = {
    corners: file.corners.map(cornerLine),
    cubes: file.cubes.map(cubeLine),
    walls: file.walls.map(wallLine),
    lamps: file.lamps.map(lampLine),
    triggers: file.triggers.flatMap((trigger) =>
      Trigger.options
        .filter(({ entries }) => entries.on.literal === trigger.on)
        .map((schema) => lineWriter(schema)(trigger)),
    ),
    objects: file.objects.map(objectLine),
    generators: file.generators.map(generatorLine),
  };
  const fields = fieldWriter(MineSchema)(file, (value, key) =>
    lists[key]?.length ? `[\n    ${lists[key].join(',\n    ')}\n  ]` : inline(value),
  );
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

const indented = (text: string) => text.replaceAll('\n', '\n  ');
const block = (open: string, items: string[], close: string) =>
  `${open}${indented(`\n${items.join(',\n')}`)}\n${close}`;

/** The text of a campaign, which either lists its mines' files or holds the mines themselves. */
export function writeCampaign({ $schema, version, name, levels }: Campaign | Bundle): string {
  const entries = levels.map((level) => {
    const paragraphs = level.briefing.map(inline);
    const briefing = paragraphs.length > 0 ? [`"briefing": ${block('[', paragraphs, ']')}`] : [];
    const fields =
      'file' in level
        ? [`"file": ${inline(level.file)}`, ...briefing]
        : [...briefing, `"mine": ${writeMine(level.mine).trimEnd()}`];
    return block('{', fields, '}');
  });
  const head = Object.entries({ $schema, version, name })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${inline(value)}`);
  return `${block('{', [...head, `"levels": ${block('[', entries, ']')}`], '}')}\n`;
}
