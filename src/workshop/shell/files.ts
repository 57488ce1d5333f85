import { download } from '../../app/dom';
import type { Editor, Source } from '../editor';
import type { History } from './history';
import type { Keeper } from './keeper';
import type { Kept, Shelf } from './shelf';

export const MOST_NAME_LENGTH = 60;
const MOST_FILE_BYTES = 64e6;

/** The ways in and out for a work. Each throws, and leaves the open work alone, if it fails. */
export interface Files<Doc> {
  start(source: Source<Doc>, file?: File): Promise<void>;
  openShipped(source: Source<Doc>): Promise<void>;
  openFile(file: File): Promise<void>;
  resume(kept: Kept): Promise<void>;
  /** The open work, as a game reads it. */
  asFile(): { name: string; bytes: Uint8Array };
  download(kept?: Kept): void;
}

interface Parts<Doc> {
  kind: string;
  editor: Editor<Doc>;
  history: History<Doc, unknown>;
  keeper: Keeper<Doc>;
  shelf: Shelf;
  onOpened(): void;
}

export const schemaAddress = (kind: string) => new URL(`schemas/${kind}.schema.json`, location.href).href;

export function withSchema(text: string, address: string): string {
  return /^\s*"\$schema":/m.test(text)
    ? text
    : text.replace('{', () => `{\n  "$schema": ${JSON.stringify(address)},`);
}

export function fileNameOf(name: string, kind: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
  return `${words.join('-')}.${kind}.json`;
}

export function createFiles<Doc>({ kind, editor, history, keeper, shelf, onOpened }: Parts<Doc>): Files<Doc> {
  /** A file that was opened and not changed goes back out as it came. */
  let original: string | undefined;
  const text = () => editor.write(history.doc, history.name);
  const fileName = (name: string, content: string) => fileNameOf(name, editor.kindOf?.(content) ?? kind);

  async function open(doc: Doc, fallbackName: string): Promise<void> {
    await keeper.begin(doc, editor.nameOf?.(doc) ?? fallbackName.slice(0, MOST_NAME_LENGTH));
    original = text();
    onOpened();
  }

  return {
    async start(source, file) {
      const doc = await source.make(file);
      const taken = new Set((await shelf.list()).map(({ name }) => name));
      let name = `My ${kind}`;
      for (let number = 2; taken.has(name); number++) name = `My ${kind} ${number}`;
      await keeper.begin(doc, name);
      onOpened();
    },
    openShipped: async (source) => open(await source.make(), source.name),
    async openFile(file) {
      if (file.size > MOST_FILE_BYTES)
        throw new Error(`${file.name}: a file may be ${MOST_FILE_BYTES / 1e6} MB at most`);
      const doc = editor.read(new Uint8Array(await file.arrayBuffer()), file.name);
      await open(doc, file.name.replace(/(?<=.)\..*/s, ''));
    },
    async resume(kept) {
      if (kept.id !== keeper.id()) await keeper.resume(kept);
      onOpened();
    },
    asFile() {
      const now = text();
      return { name: fileName(history.name, now), bytes: new TextEncoder().encode(now) };
    },
    download(kept) {
      if (kept) return download(fileName(kept.name, kept.text), kept.text);
      const now = text();
      download(fileName(history.name, now), now === original ? now : withSchema(now, schemaAddress(kind)));
    },
  };
}
