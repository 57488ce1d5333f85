import { obeyCheats } from '../../../systems/cheats';
import { schedule } from '../../../systems/schedule';
import { vec3 } from '../../math/vector';
import type { Game } from '../../sim/game';
import { createPilot } from './autopilot';
import { bindings } from './bindings';
import { cheats } from './cheats';
import { populate } from './populate';
import { FIELD_DEPTH } from './rules/courses';
import { recycle, threaten } from './rules/field';
import { directGiant } from './rules/giant';
import { useSpareLife } from './rules/lives';
import { applyPowerUps } from './rules/power-ups';
import { flareShields } from './rules/shields';
import { splitBoulders } from './rules/splitting';
import { advanceStorm } from './rules/storm';
import type { StormWorld } from './state';
import { MODES } from './waves';

/** A gun in open space, against everything on the tea table. */
export const game: Game<undefined, StormWorld> = {
  id: 'asteroids',
  modes: MODES,
  bindings,
  cheats,
  stages: [
    {
      build: async () => undefined,
      populate: (_, setup) => populate(setup),
      tick: schedule<StormWorld>({
        commands: [obeyCheats(cheats)],
        rules: [
          flareShields,
          useSpareLife,
          applyPowerUps,
          splitBoulders,
          advanceStorm,
          directGiant,
          threaten,
          recycle,
        ],
      }),
      // There are no walls, so an escape is something that was never recycled.
      containment: () => (point) => vec3.length(point) < 2 * FIELD_DEPTH,
    },
  ],
  createPilot,
};
