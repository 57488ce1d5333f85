import { moveLevel, obeyCheats } from '../../../systems/commands';
import { schedule } from '../../../systems/schedule';
import { kindOfJson } from '../../formats/identify';
import { fitForHunt } from '../../formats/terrain/arena';
import { readTerrain } from '../../formats/terrain/read';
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
import type { Hunt, HuntWorld } from './state';

function stageOf(build: () => Promise<Hunt>): Stage<Hunt, HuntWorld> {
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
    containment({ landscapes }) {
      const tests = landscapes.map(isAboveGround);
      return (point, world) => tests[world.state.landscape](point);
    },
  };
}

/** The compiler is fetched only for those who bring a model. */
async function huntOfModel(bytes: Uint8Array, file: string): Promise<Hunt> {
  const { readDuck } = await import('./own-duck');
  return { landscapes: await loadLandscapes(), duck: await readDuck(bytes, file) };
}

/** A hunter, a dog, and far too many ducks. */
export const game: Game<Hunt, HuntWorld> = {
  id: 'mallard',
  modes: MODES,
  crowd: CROWD,
  bindings,
  cheats,
  stages: [stageOf(async () => ({ landscapes: await loadLandscapes() }))],
  stagesIn({ files: [{ name, bytes }] }) {
    if (kindOfJson(bytes) === 'model') return [stageOf(() => huntOfModel(bytes, name))];
    const terrain = fitForHunt(readTerrain(bytes, name));
    return [stageOf(async () => ({ landscapes: [terrain] }))];
  },
  createPilot,
};
