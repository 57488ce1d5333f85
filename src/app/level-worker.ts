import { expose } from 'comlink';
import { loadGame } from '../games/list';
import { fingerprint, withLevel } from '../sim/opened-level';
import { readLevel } from './brought-level';
import type { LevelWorker } from './build-level';

const build: LevelWorker = async (bill, index, reportProgress) => {
  const [game, level] = await Promise.all([loadGame(bill.id), bill.level && readLevel(bill.level)]);
  const { stages } = withLevel(game, level);
  const stage = stages[index];
  const built = await stage.build(reportProgress);
  return {
    built: stage.dress ? stage.dress(built) : built,
    stageCount: stages.length,
    fingerprint: level && index === 0 ? fingerprint(level) : undefined,
  };
};

expose(build);
