import { createStore, del, entries, update } from 'idb-keyval';
import * as v from 'valibot';

/** What the browser keeps of a work. `text` is the file, which has its own version. */
const Stored = v.object({
  version: v.literal(1),
  name: v.string(),
  text: v.string(),
  savedAt: v.number(),
  revision: v.string(),
});

export interface Kept extends v.InferOutput<typeof Stored> {
  id: string;
  /** It is only in this tab's memory. */
  unsaved?: boolean;
}

/** Where a work goes, and the revision that this tab last saw there. */
export interface Place {
  id: string;
  revision?: string;
}

export interface Database {
  entries(): Promise<[IDBValidKey, unknown][]>;
  /** In one transaction. */
  update(id: string, change: (old: unknown) => unknown): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface Shelf {
  /** The latest first. */
  list(): Promise<Kept[]>;
  /**
   * Never writes over what another tab has saved since: the work moves to a new place, and this gives `forked`.
   * If the browser refuses it, this throws, and the work is listed as unsaved.
   */
  save(place: Place, name: string, text: string): Promise<'saved' | 'forked'>;
  remove(id: string): Promise<void>;
  holdsUnsaved(): boolean;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

export function browserDatabase(name: string): Database {
  const store = createStore(name, 'works');
  return {
    entries: async () => entries(store),
    update: async (id, change) => update(id, change, store),
    remove: async (id) => del(id, store),
  };
}

/** A record that is damaged, or from a later release, is still listed, so that it can be downloaded. */
function asKept([key, record]: [IDBValidKey, unknown]): Kept {
  const id = String(key);
  if (v.is(Stored, record)) return { ...record, id };
  return {
    id,
    version: 1,
    name: 'Damaged work',
    text: `${JSON.stringify(record)}`,
    savedAt: 0,
    revision: '',
  };
}

export function createShelf(database: Database): Shelf {
  const unsaved = new Map<string, Kept>();

  async function save(place: Place, name: string, text: string): Promise<'saved' | 'forked'> {
    const record = { version: 1 as const, name, text, savedAt: Date.now(), revision: newId() };
    let isOurs = true;
    try {
      await database.update(place.id, (old) => {
        isOurs = old === undefined || (v.is(Stored, old) && old.revision === place.revision);
        return isOurs ? record : old;
      });
    } catch (error) {
      unsaved.set(place.id, { ...record, revision: place.revision ?? '', id: place.id, unsaved: true });
      throw error;
    }
    unsaved.delete(place.id);
    if (isOurs) {
      place.revision = record.revision;
      return 'saved';
    }
    place.id = newId();
    await save(place, name, text);
    return 'forked';
  }

  return {
    async list() {
      const stored = (await database.entries().catch(() => [])).map(asKept);
      return [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))].sort(
        (one, other) => other.savedAt - one.savedAt,
      );
    },
    save,
    async remove(id) {
      unsaved.delete(id);
      await database.remove(id);
    },
    holdsUnsaved: () => unsaved.size > 0,
  };
}
