import campaignFile from '../../../assets/mine/deep-mine.campaign.json';
import { obeyCheats } from '../../../systems/cheats';
import { schedule } from '../../../systems/schedule';
import { isDescent, openDescent } from '../../formats/descent/open';
import { parseCampaign } from '../../formats/mine/campaign';
import { bakeLight } from '../../formats/mine/light-map';
import { type Mine, parseMine } from '../../formats/mine/mine';
import { levelsFrom, readJson } from '../../formats/mine/read';
import { meshOf } from '../../formats/mine/triangles';
import type { Game, Stage } from '../../sim/game';
import { createContainment } from '../../space/containment';
import { createPilot } from './autopilot';
import { bindings } from './bindings';
import { briefingFor } from './briefing';
import { cheats } from './cheats';
import { buildWorks, type Works } from './level';
import { packKit, populate } from './populate';
import { levelOff, returnAfterDeath, stickFlares, tendWeapons, throwFlare } from './rules/cockpit';
import { runGenerators } from './rules/generators';
import { getAway } from './rules/getaway';
import { dropCargo } from './rules/objects';
import { countDown, shieldReactor } from './rules/reactor';
import { reinforce } from './rules/squad';
import { crossTripwires, throwSwitches } from './rules/triggers';
import { slideWalls, touchWalls, useKeys } from './rules/walls';
import { type Kit, KitSchema, type MineWorld } from './state';

const tick = schedule<MineWorld>({
  commands: [obeyCheats(cheats), levelOff],
  weapons: [throwFlare],
  touch: [touchWalls, shieldReactor],
  rules: [
    dropCargo,
    useKeys,
    crossTripwires,
    throwSwitches,
    countDown,
    getAway,
    slideWalls,
    stickFlares,
    tendWeapons,
    reinforce,
    runGenerators,
    returnAfterDeath,
  ],
});

function stageOf(build: () => Promise<Works>): Stage<Works, MineWorld, Kit> {
  return {
    build,
    dress: (works) => ({ ...works, light: bakeLight(works.mine) }),
    populate,
    tick,
    carry: packKit,
    containment: ({ mine, rockSides }) => createContainment(meshOf(mine, rockSides)),
  };
}

function openedStage(read: () => Mine, briefing: string[] = []): Stage<Works, MineWorld, Kit> {
  return stageOf(async () => {
    const mine = read();
    return buildWorks(mine, briefing.length > 0 ? briefing : briefingFor(mine));
  });
}

const campaign = parseCampaign(campaignFile, 'deep-mine.campaign.json');

/** A ship flies down each mine of a campaign, destroys its reactor, and gets out in time. */
export const game: Game<Works, MineWorld, Kit> = {
  id: 'mine',
  modes: [],
  bindings,
  cheats,
  stages: campaign.levels.map(({ file, briefing }) =>
    stageOf(async () => {
      const json = await import(`../../../assets/mine/${file.replace('.mine.json', '')}.mine.json`);
      return buildWorks(parseMine(json.default, file), briefing);
    }),
  ),
  stagesIn({ files: [{ name, bytes }] }) {
    if (isDescent(bytes)) return openDescent(bytes, name).map(({ toMine }) => openedStage(toMine));
    return levelsFrom(readJson(bytes, name), name).map(({ mine, briefing }) =>
      openedStage(() => mine, briefing),
    );
  },
  kitSchema: KitSchema,
  createPilot,
};
