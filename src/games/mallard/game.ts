import { moveLevel, obeyCheats } from '../../../systems/commands';
import { schedule } from '../../../systems/schedule';
import { fitForHunt } from '../../formats/terrain/arena';
import { readTerrain } from '../../formats/terrain/read';
import type { Terrain } from '../../formats/terrain/schema';
import type { Game, Stage } from '../../sim/game';
import { isAboveGround } from '../../space/height-field-containment';
import { createPilot } from './autopilot';
import { bindings } from './bindings';
import { cheats } from './cheats';
import { loadLandscapes } from './level';
import { populate } from './populate';
import { CROWD, MODES } from './rounds';
import { keepTime } from './rules/clock';
import { runDog } from './rules/dog';
import { dropDucks, restock } from './rules/ducks';
import { frightenDucks, noteGunfire } from './rules/gunfire';
import { keepInBounds, keepUpright } from './rules/hunter';
import { scoreDucks } from './rules/scoring';
import type { HuntWorld } from './state';

function stageOf(build: () => Promise<Terrain[]>): Stage<Terrain[], HuntWorld> {
  return {
    build,
    populate,
    tick: schedule<HuntWorld>({
      commands: [moveLevel],
      think: [runDog, frightenDucks],
      motors: [keepUpright, keepInBounds],
      score: [scoreDucks],
      // A cheat may change the ground, so it waits until nothing more will move on this tick.
      rules: [dropDucks, noteGunfire, restock, obeyCheats(cheats), keepTime],
    }),
    containment(landscapes) {
      const tests = landscapes.map(isAboveGround);
      return (point, world) => tests[world.state.landscape](point);
    },
  };
}

/** A hunter, a dog, and far too many ducks. */
export const game: Game<Terrain[], HuntWorld> = {
  id: 'mallard',
  modes: MODES,
  crowd: CROWD,
  bindings,
  cheats,
  stages: [stageOf(loadLandscapes)],
  stagesIn({ files: [{ name, bytes }] }) {
    const terrain = fitForHunt(readTerrain(bytes, name));
    return [stageOf(async () => [terrain])];
  },
  createPilot,
};
