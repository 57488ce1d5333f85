import { obeyCheats } from '../../../systems/cheats';
import { schedule } from '../../../systems/schedule';
import type { Game, Stage } from '../../sim/game';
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
import { burstOnDeath, mendCoat, returnAfterDeath } from './rules/lives';
import { spawnEnemies } from './rules/spawning';
import type { ViralWorld } from './state';

function stageOf(build: Stage<Body>['build']): Stage<Body, ViralWorld> {
  return {
    build,
    populate,
    tick: schedule<ViralWorld>({
      commands: [obeyCheats(cheats)],
      think: [directBoss],
      move: [slamIntoWall],
      contacts: [shieldBoss],
      damage: [shareGuardsWounds, burstOnDeath],
      rules: [lowerBloodPressure, mendCoat, returnAfterDeath, beat, spawnEnemies],
    }),
    containment: (body) => createContainment(body.levels[0]),
  };
}

/** A virus flies from the femoral artery to the heart, and kills the boss there. */
export const game: Game<Body, ViralWorld> = {
  id: 'viral',
  modes: [],
  bindings,
  cheats,
  stages: [stageOf(buildBody)],
  stagesIn: (level) => [
    stageOf(async (onProgress) => (await import('./opened-scan')).buildOpenedScan(level, onProgress)),
  ],
  createPilot,
};
