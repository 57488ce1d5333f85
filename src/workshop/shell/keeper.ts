import type { Editor } from '../editor';
import type { History } from './history';
import { type Kept, newId, type Place, type Shelf } from './shelf';

type Safety = 'saving' | 'saved' | 'unsaved';

/** Keeps the open work on the shelf, and swaps it for others. */
export interface Keeper<Doc> {
  safety(): Safety;
  /** Where the open work is kept. */
  id(): string;
  /** Saves the work, if it has changed and no drag is under way. */
  keep(): Promise<void>;
  /** Opens a document as a work of its own, unless the very same is on the shelf already. */
  begin(doc: Doc, name: string): Promise<void>;
  /** Throws, and leaves the open work alone, if it will not open. */
  resume(kept: Kept): Promise<void>;
}

const FORKED = 'Another tab changed this work too. Both versions are kept: see Open.';

function whyUnsaved(error: unknown): string {
  const isFull = (error as Error | null)?.name === 'QuotaExceededError';
  return `Not saved: this browser's storage is ${isFull ? 'full' : 'not available'}. Download your work to keep it.`;
}

export function createKeeper<Doc>(
  editor: Pick<Editor<Doc>, 'read' | 'write'>,
  history: History<Doc, unknown>,
  shelf: Shelf,
  report: (message?: string) => void,
): Keeper<Doc> {
  let place: Place = { id: newId() };
  let sent: { doc: Doc; name: string } | undefined;
  let failed = false;
  let waiting = 0;
  let queue = Promise.resolve();
  const isSent = () => sent?.doc === history.doc && sent.name === history.name;

  function keep(): Promise<void> {
    if (isSent() || history.inGesture()) return queue;
    const moment = { doc: history.doc, name: history.name };
    const where = place;
    sent = moment;
    waiting++;
    queue = queue.then(async () => {
      let message: string | undefined;
      try {
        // A later moment of the same work is waiting, and would only replace this one.
        if (sent && sent !== moment && where === place) return;
        const outcome = await shelf.save(where, moment.name, editor.write(moment.doc, moment.name));
        if (outcome === 'forked') message = FORKED;
        failed = false;
      } catch (error) {
        message = whyUnsaved(error);
        failed = true;
        if (sent === moment) sent = undefined;
      } finally {
        waiting--;
        report(message);
      }
    });
    return queue;
  }

  function swap(doc: Doc, name: string, kept?: Kept): Promise<void> {
    place = kept ? { id: kept.id, revision: kept.revision } : { id: newId() };
    sent = kept && !kept.unsaved ? { doc, name } : undefined;
    if (sent) failed = false;
    history.reset(doc, name);
    return keep();
  }

  return {
    safety() {
      if (failed) return 'unsaved';
      return waiting > 0 || !isSent() ? 'saving' : 'saved';
    },
    id: () => place.id,
    keep,
    async begin(doc, name) {
      const text = editor.write(doc, name);
      await queue;
      const same = (await shelf.list()).find((kept) => kept.text === text && kept.name === name);
      await swap(doc, name, same);
    },
    async resume(kept) {
      const doc = editor.read(new TextEncoder().encode(kept.text), kept.name);
      await queue;
      await swap(doc, kept.name, kept);
    },
  };
}
