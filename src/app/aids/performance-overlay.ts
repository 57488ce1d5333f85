import type { Engine } from '@babylonjs/core/Engines/engine';
import { getAllEntities } from 'bitecs';
import type { World } from '../../sim/world';
import { tallyDraws } from '../../view/draw-tally';
import { QUALITIES } from '../../view/quality';
import { byId, fillList } from '../dom';

/** Figures that changed faster could not be read. */
const PERIOD_SECONDS = 0.5;

export interface FrameCost {
  /** Real seconds since the last frame. It is 0 for a picture that was only drawn again. */
  elapsed: number;
  strain: number;
  world: World;
}

const milliseconds = (seconds: number) => `${(1000 * seconds).toFixed(1)} ms`;
const count = (number: number) => Math.round(number).toLocaleString('en');

/** Gives the function to call once a frame has been drawn. */
export function createPerformanceOverlay(engine: Engine): (cost: FrameCost) => void {
  const tally = tallyDraws(engine);
  let period = { seconds: 0, frames: 0, longest: 0 };
  let times = { Frame: '-', Longest: '-' };

  return ({ elapsed, strain, world }) => {
    if (elapsed > 0) {
      period.seconds += elapsed;
      period.frames += 1;
      period.longest = Math.max(period.longest, elapsed);
      if (period.seconds < PERIOD_SECONDS) return;
      times = { Frame: milliseconds(period.seconds / period.frames), Longest: milliseconds(period.longest) };
      period = { seconds: 0, frames: 0, longest: 0 };
    }
    const list = byId('performance');
    if (list.hidden) return;
    fillList(list, {
      ...times,
      'Draw calls': count(tally.calls),
      Triangles: count(tally.triangles),
      Entities: count(getAllEntities(world).length),
      Resolution: `${100 * QUALITIES[strain].resolution}%`,
    });
  };
}
