import { obeyCheats } from '../../../systems/cheats';
import { moveLevel } from '../../../systems/commands';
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
import { indexed } from './marsh';
import { populate } from './populate';
import { CROWD, MODES } from './rounds';
import { keepTime } from './rules/clock';
import { runDog } from './rules/dog';
import { dropDucks } from './rules/ducks';
import { flushDucks, restock } from './rules/flushing';
import { gildDuck } from './rules/golden-duck';
import { frightenDucks, noteGunfire } from './rules/gunfire';
import { keepInBounds } from './rules/hunter';
import { scoreDucks } from './rules/scoring';
import type { Hunt, HuntWorld } from './state';

function stageOf(build: () => Promise<Omit<Hunt, 'indexes'>>): Stage<Hunt, HuntWorld> {
  return {
    build: async () => indexed(await build()),
    populate,
    tick: schedule<HuntWorld>({
      commands: [moveLevel],
      think: [runDog, frightenDucks],
      motors: [keepInBounds],
      score: [scoreDucks, gildDuck],
      // A cheat may change the ground, so it waits until nothing more will move on this tick.
      rules: [dropDucks, noteGunfire, restock, flushDucks, obeyCheats(cheats), keepTime],
    }),
    containment({ landscapes }) {
      const tests = landscapes.map(isAboveGround);
      return (point, world) => tests[world.state.landscape](point);
    },
  };
}

/** The compiler is fetched only for those who bring a model. */
async function huntOfModel(bytes: Uint8Array, file: string) {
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
