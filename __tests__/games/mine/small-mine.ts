import { game } from '../../../src/games/mine/game';
import { buildWorks } from '../../../src/games/mine/level';
import { populate } from '../../../src/games/mine/populate';
import { blockMine, corridor } from '../../formats/mine/tiny-mines';
import { ticker } from '../../sim/tiny-worlds';

export const SETUP = { game: 'mine', stage: 0, seed: 1, difficulty: 'normal' };
export const play = ticker(game.stages[0].tick);
export const AHEAD = { surge: 127 };

/** A corridor along +Z, with the ship at the origin and cube `n` centred on z = 10n. */
export function smallMine({ objects = [], blocks = corridor(12), ...extras } = {}) {
  const mine = blockMine(blocks, { ...extras, objects: [{ kind: 'start', at: [0, 0, 0] }, ...objects] });
  return populate(buildWorks(mine), SETUP);
}

/** It stands at z = 10 × cube + 5. */
export const wallAfter = (cube, kind, more = {}) => ({ cube, side: 'north', kind, ...more });
export const crossing = (cube, effects) => ({ on: 'cross', cube, side: 'north', ...effects });
export const depthOf = (world) => world.components.Pose.position[world.player][2];
export const suppliesOf = (world) => world.components.Stock.supplies[world.player];
