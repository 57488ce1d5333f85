import { expose } from 'comlink';
import { type GameId, loadGame } from '../games/list';
import type { ReportProgress } from '../sim/game';

async function build(id: GameId, stage: number, reportProgress: ReportProgress): Promise<unknown> {
  return (await loadGame(id)).stages[stage].build(reportProgress);
}

export type LevelWorker = typeof build;
expose(build);
