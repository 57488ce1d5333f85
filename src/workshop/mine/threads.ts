import { startThread, type Thread } from '../../app/thread';
import type { MineWorker } from './worker';

function lastingThread(): Thread<MineWorker> {
  let thread: Thread<MineWorker> | undefined;
  return (question) => {
    thread ??= startThread('mine-worker.js', new AbortController().signal);
    return thread(question);
  };
}

// They are apart, so that neither the problems nor Play wait for the light.
export const askChecker = lastingThread();
export const askBaker = lastingThread();
