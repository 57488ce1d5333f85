import type { Bill } from './build-level';
import { type Cabinet, type Hardware, loadCabinet } from './cabinet';
import { showProgress } from './screens';

/** Holds the one game that is loaded. */
export interface CabinetSlot {
  /** Nothing, while one is loading. */
  current(): Cabinet | undefined;
  /** Frees any other game and loads this one. It gives nothing if a later call has taken its place. */
  load(bill: Bill): Promise<Cabinet | undefined>;
}

export function isSameBill(one: Bill | undefined, other: Bill): boolean {
  return one?.id === other.id && one.level === other.level;
}

export function createCabinetSlot(hardware: Hardware): CabinetSlot {
  let cabinet: Cabinet | undefined;
  let wanted: { bill: Bill; abort: AbortController; loading: Promise<Cabinet> } | undefined;
  let calls = 0;

  async function swapTo(bill: Bill, signal: AbortSignal, previous?: Promise<Cabinet>): Promise<Cabinet> {
    // Two games never share the screen: the last is freed first, even if it was still loading.
    (await previous?.catch(() => undefined))?.dispose();
    signal.throwIfAborted();
    return loadCabinet(bill, hardware, showProgress, signal);
  }

  return {
    current: () => cabinet,
    async load(bill) {
      const call = ++calls;
      if (!wanted || !isSameBill(wanted.bill, bill)) {
        wanted?.abort.abort();
        cabinet = undefined;
        const abort = new AbortController();
        wanted = { bill, abort, loading: swapTo(bill, abort.signal, wanted?.loading) };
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
