import type { Bill } from './build-level';
import { type Cabinet, type Hardware, loadCabinet } from './cabinet';
import { showProgress } from './screens';

/** Holds the one game that is loaded. */
export interface CabinetSlot {
  /** Nothing, while one is loading. */
  current(): Cabinet | undefined;
  /** Frees any other game and loads this one. It gives nothing if a later call has taken its place. */
  load(bill: Bill): Promise<Cabinet | undefined>;
  /** Frees the game, and stops whatever is being built for it. */
  clear(): void;
}

export function isSameBill(one: Bill | undefined, other: Bill): boolean {
  return one?.id === other.id && one.level === other.level;
}

export function createCabinetSlot(hardware: Hardware): CabinetSlot {
  let cabinet: Cabinet | undefined;
  let wanted: { bill: Bill; abort: AbortController; loading: Promise<Cabinet> } | undefined;
  let calls = 0;
  let freed: Promise<void> = Promise.resolve();

  function free(): void {
    wanted?.abort.abort();
    freed =
      wanted?.loading.then(
        (last) => last.dispose(),
        () => {},
      ) ?? freed;
    wanted = undefined;
    cabinet = undefined;
  }

  async function swapTo(bill: Bill, signal: AbortSignal): Promise<Cabinet> {
    // Two games never share the screen: the last is freed first, even if it was still loading.
    await freed;
    signal.throwIfAborted();
    return loadCabinet(bill, hardware, showProgress, signal);
  }

  return {
    current: () => cabinet,
    clear() {
      calls++;
      free();
    },
    async load(bill) {
      const call = ++calls;
      if (!wanted || !isSameBill(wanted.bill, bill)) {
        free();
        const abort = new AbortController();
        wanted = { bill, abort, loading: swapTo(bill, abort.signal) };
      }
      try {
        const loaded = await wanted.loading;
        if (call !== calls) return undefined;
        cabinet = loaded;
        return loaded;
      } catch (error) {
        if (call !== calls) return undefined;
        free();
        throw error;
      }
    },
  };
}
