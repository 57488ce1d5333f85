import { obeyCheats } from '../../../systems/commands';
import { schedule } from '../../../systems/schedule';
import type { Game } from '../../sim/game';
import { createContainment } from '../../space/containment';
import { createPilot } from './autopilot';
import { bindings } from './bindings';
import { cheats } from './cheats';
import { type Body, buildBody } from './level';
import { populate } from './populate';
import { lowerBloodPressure } from './rules/blood-pressure';
import { directBoss, shieldBoss, slamIntoWall } from './rules/boss';
import { shareGuardsWounds } from './rules/boss-guards';
import { beat } from './rules/heartbeat';
import { mendCoat, returnAfterDeath } from './rules/lives';
import { spawnEnemies } from './rules/spawning';
import type { ViralWorld } from './state';

/** A virus flies from the femoral artery to the heart, and kills the boss there. */
export const game: Game<Body, ViralWorld> = {
  id: 'viral',
  modes: [],
  bindings,
  cheats,
  stages: [
    {
      build: buildBody,
      populate,
      tick: schedule<ViralWorld>({
        commands: [obeyCheats(cheats)],
        think: [directBoss],
        move: [slamIntoWall],
        contacts: [shieldBoss],
        damage: [shareGuardsWounds],
        rules: [lowerBloodPressure, mendCoat, returnAfterDeath, beat, spawnEnemies],
      }),
      containment: (body) => createContainment(body.levels[0]),
    },
  ],
  createPilot,
};
