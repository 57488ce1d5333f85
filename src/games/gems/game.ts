import { createFaculties, SKILLS } from '../../../systems/ai/piloting';
import { schedule } from '../../../systems/schedule';
import { randomDirection } from '../../math/random';
import { ORIGIN, type Vec3, vec3, vector } from '../../math/vector';
import { allOf } from '../../sim/census';
import type { Game } from '../../sim/game';
import { spawn } from '../../sim/spawn';
import { createWorld, type World } from '../../sim/world';
import { openSpace } from '../../space/space';
import { antibody, gem, virus } from './archetypes';

export const GEMS_TO_WIN = 10;
/** Units from the middle at which everything appears. */
const RANGE = 40;

const somewhere = ({ random }: World) => ({
  at: vec3.scale(vector(), randomDirection(vector(), random), RANGE),
});

export function gemIn(world: World): Vec3 {
  return world.components.Pose.position[allOf(world, [gem])[0] ?? world.player];
}

/** Each gem that is taken brings another, until there are enough. */
function replaceGem(world: World): void {
  if (!world.events.some(({ type }) => type === 'collected')) return;
  if (world.score < GEMS_TO_WIN) spawn(world, gem, somewhere(world));
  else world.outcome = 'won';
}

/** The example of docs/adding-a-game.md. The arcade does not list it. */
export const game: Game = {
  id: 'gems',
  modes: [],
  cheats: [],
  bindings: { id: 'gems', mouse: 'steers', held: { forward: ['KeyW'] }, tapped: { newGame: ['n'] } },
  stages: [
    {
      build: async () => undefined,
      populate(_, { seed }) {
        const world = createWorld({ level: { space: openSpace }, state: {}, seed, capacity: 16 });
        world.player = spawn(world, virus, { at: ORIGIN });
        for (const archetype of [antibody, gem]) spawn(world, archetype, somewhere(world));
        return world;
      },
      tick: schedule({ rules: [replaceGem] }),
      containment: () => (point) => vec3.length(point) < 10 * RANGE,
    },
  ],
  createPilot(name, world, seed) {
    const { steer } = createFaculties(world, SKILLS[name], seed);
    return () => steer(gemIn(world), 1, false);
  },
};
