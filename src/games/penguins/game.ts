import * as v from 'valibot';
import { SKILLS } from '../../../systems/ai/piloting';
import { obeyCheats } from '../../../systems/cheats';
import { moveLevel } from '../../../systems/commands';
import { schedule } from '../../../systems/schedule';
import { wholeWithin } from '../../formats/json/checked-json';
import { vec3 } from '../../math/vector';
import type { Game, Stage } from '../../sim/game';
import { type IndexedMesh, indexMesh } from '../../space/mesh-space';
import { flyingBindings, walkingBindings } from './bindings';
import { cheats } from './cheats';
import { createFlyingPilot } from './dogfight/autopilot';
import { BOUNDARY, hullTriangles, isInHull } from './dogfight/hull';
import { populateDogfight } from './dogfight/populate';
import { boost, crash, launching, turnBack } from './dogfight/rules/flight';
import { chooseTarget } from './dogfight/rules/targeting';
import { sendWaves, winOnceReactorFalls } from './dogfight/rules/waves';
import { returnAfterDeath } from './rules/lives';
import { createWalkingPilot } from './ship/autopilot';
import { isInsideShip } from './ship/level';
import { populateShip } from './ship/populate';
import { leadFollowers } from './ship/rules/followers';
import { useHands } from './ship/rules/hands';
import { leaveByHatch } from './ship/rules/penguins';
import { explore, mend, shelter, sprint } from './ship/rules/rescuer';
import { type Carried, type DogfightWorld, isOnFoot, type PenguinWorld, type ShipWorld } from './state';
import { UPGRADES } from './upgrades';

/** The ship depends on the seed, so nothing is built beforehand. */
const onFoot: Stage<null, ShipWorld, Carried> = {
  build: async () => null,
  populate: (_, setup) => populateShip(setup),
  tick: schedule<ShipWorld>({
    commands: [obeyCheats<PenguinWorld>(cheats), moveLevel, sprint],
    think: [leadFollowers],
    touch: [useHands],
    rules: [explore, mend, leaveByHatch, returnAfterDeath(shelter)],
  }),
  carry: ({ state, components, player }) => ({
    upgrades: UPGRADES.filter(({ name, carries }) => carries && state.upgrades.includes(name)).map(
      ({ name }) => name,
    ),
    // A checkpoint on a last life would make every retry a last life.
    lives: Math.max(2, components.Lives.left[player]),
  }),
  containment: () => isInsideShip,
};

const dogfight: Stage<IndexedMesh, DogfightWorld, Carried> = {
  bindings: flyingBindings,
  build: async () => indexMesh(hullTriangles()),
  populate: populateDogfight,
  tick: schedule<DogfightWorld>({
    commands: [obeyCheats<PenguinWorld>(cheats), boost, turnBack],
    touch: [crash],
    rules: [winOnceReactorFalls, sendWaves, chooseTarget, returnAfterDeath(launching)],
  }),
  // Shots fly on past the boundary, but not for as far again.
  containment: () => (point) => !isInHull(point) && vec3.length(point) < 2 * BOUNDARY,
};

/** Free three penguins from a generated ship, and then fight your way out. */
export const game: Game<unknown, PenguinWorld, Carried> = {
  id: 'penguins',
  modes: [],
  bindings: walkingBindings,
  cheats,
  stages: [onFoot, dogfight],
  kitSchema: v.object({
    upgrades: v.array(v.picklist(UPGRADES.map(({ name }) => name))),
    lives: wholeWithin(1, 99),
  }),
  createPilot: (name, world, seed) =>
    isOnFoot(world)
      ? createWalkingPilot(SKILLS[name], world, seed)
      : createFlyingPilot(SKILLS[name], world, seed),
};
