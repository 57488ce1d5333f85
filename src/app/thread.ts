import { type Remote, releaseProxy, wrap } from 'comlink';
import { Refusal } from '../sim/refusal';

/** Puts a question to a worker. It fails as soon as the worker is stopped, or if that never loads. */
export type Thread<Api> = <Answer>(question: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer>;

const NO_MEMORY = 'That needs more memory than is free. Close other tabs, or try a smaller file.';

/** Starts a worker, which `signal` stops at once, whatever it is doing. */
export function startThread<Api>(script: string, signal: AbortSignal): Thread<Api> {
  signal.throwIfAborted();
  const worker = new Worker(script, { type: 'module' });
  const api = wrap<Api>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  let failure: unknown;

  function stop(reason: unknown): void {
    if (failure) return;
    // Comlink holds a worker until its proxy is collected, and an unanswered question holds the proxy.
    api[releaseProxy]();
    worker.terminate();
    worker.onerror = null;
    failure = reason;
    for (const reject of waiting) reject(reason);
  }
  signal.addEventListener('abort', () => stop(signal.reason), { once: true });
  worker.onerror = () => stop(new Error(`${script} did not load`));

  return (question) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      question(api)
        .then(resolve, (error) => reject(asRefusal(error)))
        .finally(() => waiting.delete(reject));
    });
}

/** Only an error's name crosses from a worker. Readers throw plain ones, and a failed download does not. */
function asRefusal(error: Error): Error {
  if (error.name === 'RangeError') return new Refusal(NO_MEMORY, { cause: error });
  return error.name === 'Error' ? new Refusal(error.message, { cause: error }) : error;
}

/** A controller that another signal also aborts. */
export function controllerUnder(signal: AbortSignal): AbortController {
  const controller = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => controller.abort(signal.reason), { signal: controller.signal });
  return controller;
}

/** Starts a worker for one question. */
export async function askOnce<Api, Answer>(
  script: string,
  signal: AbortSignal,
  question: (api: Remote<Api>) => Promise<Answer>,
): Promise<Answer> {
  const done = controllerUnder(signal);
  try {
    return await startThread<Api>(script, done.signal)(question);
  } finally {
    done.abort();
  }
}
