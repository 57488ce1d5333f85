import { proxy, wrap } from 'comlink';
import type { GameId } from '../games/list';
import type { OpenedLevel, ReportProgress } from '../sim/game';
import type { LevelWorker } from './level-worker';

/** What to play: a game, in its own levels or in one that the player has brought. */
export interface Bill {
  id: GameId;
  level?: OpenedLevel;
}

/** Builds a stage in a worker, so that the page stays alive meanwhile. */
export async function buildLevel(
  { id, level }: Bill,
  stage: number,
  reportProgress: ReportProgress,
  signal: AbortSignal,
): Promise<unknown> {
  const worker = new Worker('level-worker.js', { type: 'module' });
  const done = new AbortController();
  const failure = new Promise((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
    worker.onerror = () => reject(new Error('The level builder did not load'));
  });
  try {
    return await Promise.race([wrap<LevelWorker>(worker)(id, stage, proxy(reportProgress), level), failure]);
  } finally {
    done.abort();
    worker.terminate();
  }
}
