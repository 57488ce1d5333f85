import { proxy, wrap } from 'comlink';
import type { GameId } from '../games/list';
import type { ReportProgress } from '../sim/game';
import type { LevelWorker } from './level-worker';

/** Builds a stage in a worker, so that the page stays alive meanwhile. */
export async function buildLevel(
  id: GameId,
  stage: number,
  reportProgress: ReportProgress,
  signal: AbortSignal,
): Promise<unknown> {
  const worker = new Worker('level-worker.js', { type: 'module' });
  const failure = new Promise((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The level builder did not load'));
  });
  try {
    return await Promise.race([wrap<LevelWorker>(worker)(id, stage, proxy(reportProgress)), failure]);
  } finally {
    worker.terminate();
  }
}
