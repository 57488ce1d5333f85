import * as v from 'valibot';
import type { Bundle, Campaign } from './campaign';
import { Cube, Generator, Lamp, type MineFile, MineObject, MineSchema, Trigger, Wall } from './schema';

type Fields = Record<string, unknown>;

/** The fields that differ from their defaults, in the schema's order. */
function statedFields(item: Fields, entries: v.ObjectEntries): [string, unknown][] {
  return Object.entries(entries)
    .filter(([key, schema]) => item[key] !== undefined && inline(item[key]) !== inline(v.getDefault(schema)))
    .map(([key]) => [key, item[key]]);
}

function inline(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(inline).join(', ')}]` : JSON.stringify(value);
}

function lineOf(item: Fields, { entries }: { entries: v.ObjectEntries }): string {
  const fields = statedFields(item, entries).map(([key, value]) => `"${key}": ${inline(value)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The text of a `*.mine.json` file: one corner, cube or fitting to a line, with defaults left out. */
export function writeMine(file: MineFile): string {
  const lists: Record<string, string[]> = {
    corners: file.corners.map(inline),
    cubes: file.cubes.map((cube) => lineOf(cube, Cube)),
    walls: file.walls.map((wall) => lineOf(wall, Wall)),
    lamps: file.lamps.map((lamp) => lineOf(lamp, Lamp)),
    triggers: file.triggers.flatMap((trigger) =>
      Trigger.options
        .filter(({ entries }) => entries.on.literal === trigger.on)
        .map((schema) => lineOf(trigger, schema)),
    ),
    objects: file.objects.map((object) => lineOf(object, MineObject)),
    generators: file.generators.map((generator) => lineOf(generator, Generator)),
  };
  const fields = statedFields(file, MineSchema.entries).map(
    ([key, value]) =>
      `  "${key}": ${key in lists ? `[\n    ${lists[key].join(',\n    ')}\n  ]` : inline(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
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
