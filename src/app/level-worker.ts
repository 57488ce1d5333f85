import { expose } from 'comlink';
import { type GameId, loadGame } from '../games/list';
import type { ReportProgress } from '../sim/game';

async function build(id: GameId, index: number, reportProgress: ReportProgress): Promise<unknown> {
  const stage = (await loadGame(id)).stages[index];
  const built = await stage.build(reportProgress);
  return stage.dress ? stage.dress(built) : built;
}

export type LevelWorker = typeof build;
expose(build);
