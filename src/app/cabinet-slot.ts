import type { GameId } from '../games/list';
import { type Cabinet, type Hardware, loadCabinet } from './cabinet';
import { showProgress } from './screens';

/** Holds the one game that is loaded. */
export interface CabinetSlot {
  /** Nothing, while one is loading. */
  current(): Cabinet | undefined;
  /** Frees any other game and loads this one. It gives nothing if a later call has taken its place. */
  load(id: GameId): Promise<Cabinet | undefined>;
}

export function createCabinetSlot(hardware: Hardware): CabinetSlot {
  let cabinet: Cabinet | undefined;
  let wanted: { id: GameId; abort: AbortController; loading: Promise<Cabinet> } | undefined;
  let calls = 0;

  async function swapTo(id: GameId, signal: AbortSignal, previous?: Promise<Cabinet>): Promise<Cabinet> {
    // Two games never share the screen: the last is freed first, even if it was still loading.
    (await previous?.catch(() => undefined))?.dispose();
    signal.throwIfAborted();
    return loadCabinet(id, hardware, showProgress, signal);
  }

  return {
    current: () => cabinet,
    async load(id) {
      const call = ++calls;
      if (wanted?.id !== id) {
        wanted?.abort.abort();
        cabinet = undefined;
        const abort = new AbortController();
        wanted = { id, abort, loading: swapTo(id, abort.signal, wanted?.loading) };
      }
      try {
        const loaded = await wanted.loading;
        if (call !== calls) return undefined;
        cabinet = loaded;
        return loaded;
      } catch (error) {
        if (call !== calls) return undefined;
        wanted = undefined;
        throw error;
      }
    },
  };
}
