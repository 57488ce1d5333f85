import type { Editor } from '../editor';
import { messageOf } from './dialogs';
import type { Files } from './files';
import type { Shelf } from './shelf';

// Each tab remembers its own work, so a reload finds that one and not the latest of any tab.

const noteOf = (kind: string) => `oddflight-workshop-${kind}`;

function withTabStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const remembered = new Map<string, string>();

/** It is called after every edit, and storage is slow. */
export function rememberInTab(kind: string, id: string): void {
  if (remembered.get(kind) === id) return;
  remembered.set(kind, id);
  withTabStorage((storage) => storage.setItem(noteOf(kind), id));
}

/** Opens the work that was open last, or else a new one. It gives what must be said about that. */
export async function reopen<Doc>(
  kind: string,
  editor: Editor<Doc>,
  shelf: Shelf,
  files: Files<Doc>,
): Promise<string | undefined> {
  const id = withTabStorage((storage) => storage.getItem(noteOf(kind)));
  const works = await shelf.list();
  const last = works.find((kept) => kept.id === id) ?? works.at(0);
  try {
    await (last ? files.resume(last) : files.start(editor.starters[0]));
    return undefined;
  } catch (error) {
    await files.start(editor.starters[0]);
    return `Your last work would not open, so it is set aside under Open, where you can download it. ${messageOf(error)}`;
  }
}
