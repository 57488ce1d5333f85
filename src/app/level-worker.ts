import { expose } from 'comlink';
import { type GameId, loadGame } from '../games/list';
import type { OpenedLevel, ReportProgress } from '../sim/game';
import { withLevel } from '../sim/opened-level';

async function build(
  id: GameId,
  index: number,
  reportProgress: ReportProgress,
  level?: OpenedLevel,
): Promise<unknown> {
  const stage = withLevel(await loadGame(id), level).stages[index];
  const built = await stage.build(reportProgress);
  return stage.dress ? stage.dress(built) : built;
}

export type LevelWorker = typeof build;
expose(build);
