import { decodeText } from '../../formats/json/checked-json';
import { openModel } from '../../formats/model/open';
import type { ModelFile, PartFile } from '../../formats/model/schema';
import { writeModel } from '../../formats/model/write';

/** The file's own JSON, so that whatever is not edited is saved as it came. */
export type Doc = ModelFile;

/** A level of detail, and then a place in each list of parts on the way down. */
export type Path = readonly number[];

export interface Selection {
  path: Path;
  /** Which of a repeated part's copies has the gizmo. */
  copy?: number;
  /** Places in the lists of the part's mesh. */
  point?: number;
  faces?: readonly number[];
  joint?: string;
}

/** Laid out as the Workshop and the games' own files are. */
const TIDY_TEXT = /^\{\n {2}".*\}\n$/s;
const texts = new WeakMap<Doc, string>();

export function readDoc(bytes: Uint8Array, file: string): Doc {
  const { json } = openModel(bytes, file);
  const text = decodeText(bytes).replaceAll('\r\n', '\n');
  if (TIDY_TEXT.test(text)) texts.set(json, text);
  return json;
}

/** An untouched file keeps its line breaks. */
export const writeDoc = (doc: Doc) => texts.get(doc) ?? writeModel(doc);

export const isWithin = (path: Path, outer: Path) => outer.every((step, depth) => path[depth] === step);
export const isSame = (path: Path, other: Path) => path.length === other.length && isWithin(path, other);

/** A level stands for a part that holds its parts. */
export function partAt(doc: Doc, [level, ...steps]: Path): PartFile {
  const root: PartFile = { name: 'level', parts: level === 0 ? doc.parts : doc.simpler?.[level - 1] };
  return steps.reduce((part, step) => (part.parts ?? [])[step], root);
}

export function editPart(doc: Doc, path: Path, edit: (part: PartFile) => PartFile): Doc {
  const edited = edit(partAt(doc, path));
  const last = path[path.length - 1];
  if (path.length > 1)
    return editPart(doc, path.slice(0, -1), (parent) => ({
      ...parent,
      parts: parent.parts?.with(last, edited),
    }));
  const parts = edited.parts ?? [];
  return last === 0 ? { ...doc, parts } : { ...doc, simpler: doc.simpler?.with(last - 1, parts) };
}

export const setFields = (doc: Doc, path: Path, fields: Partial<PartFile>) =>
  editPart(doc, path, (part) => ({ ...part, ...fields }));

/** Edits a part and all that it holds. */
export function editBranch(part: PartFile, edit: (part: PartFile) => PartFile): PartFile {
  return edit({ ...part, parts: part.parts?.map((child) => editBranch(child, edit)) });
}

export function branchOf(part: PartFile): PartFile[] {
  return [part, ...(part.parts ?? []).flatMap(branchOf)];
}

/** A field that may be one name or a list of them. */
export const namesIn = (field: string | string[] | undefined) => [field ?? []].flat();

export function freshName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/-\d+$/, '');
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** What someone has typed, as a name that the format allows. */
export function typedName(text: string): string {
  const name = text.trim().replace(/\s+/g, '-');
  if (!/^[\w-]+$/.test(name)) throw new Error('A name may have only the letters A to Z, digits and hyphens.');
  return name;
}
