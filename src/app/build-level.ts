import { proxy } from 'comlink';
import type { GameId } from '../games/list';
import type { ReportProgress } from '../sim/game';
import type { Setup } from '../sim/setup';
import type { BroughtLevel } from './brought-level';
import { cachedOrBuilt } from './level-cache';
import { askOnce } from './thread';

export interface BuiltStage {
  built: unknown;
  /** How many stages there are in all. */
  stageCount: number;
  /** What a run's setup says of a level that the player has brought. Only the first stage gives it. */
  fingerprint: Setup['level'];
}

/** What to play: a game, in its own levels or in one that the player has brought. */
export interface Bill {
  id: GameId;
  level?: BroughtLevel;
  /** The first stage, if it has been built already. */
  ready?: BuiltStage;
}

export type LevelWorker = (bill: Bill, stage: number, reportProgress: ReportProgress) => Promise<BuiltStage>;

/** Builds a stage in a worker, so that the page stays alive meanwhile. */
export function buildLevel(
  { id, level }: Bill,
  stage: number,
  reportProgress: ReportProgress,
  signal: AbortSignal,
): Promise<BuiltStage> {
  const inWorker = (stop: AbortSignal) =>
    askOnce<LevelWorker, BuiltStage>('level-worker.js', stop, (build) =>
      build({ id, level }, stage, proxy(reportProgress)),
    );
  // While developing, the source changes and the build's name does not.
  return WORKS_OFFLINE && !level && stage === 0 ? cachedOrBuilt(id, signal, inWorker) : inWorker(signal);
}
