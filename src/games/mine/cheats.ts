import type { Archetype } from '../../../components/archetype';
import { NOBODY } from '../../../components/identity';
import { cellsAround } from '../../../systems/ai/whereabouts';
import { receive } from '../../../systems/pickups';
import { KEYS } from '../../formats/mine/schema';
import { between, pick, randomDirection } from '../../math/random';
import { forwardOf, lookAlong, rotation } from '../../math/rotation';
import { directionTo, vec3, vector } from '../../math/vector';
import { archetypeOf } from '../../sim/entities';
import type { Cheat } from '../../sim/game';
import { select } from '../../sim/select';
import { doom, place, spawn } from '../../sim/spawn';
import { ticksIn } from '../../sim/time';
import { centreOf } from '../../space/cells';
import { inSight } from '../../space/sight';
import { refreshWays } from './passage';
import { ROBOTS, reactor } from './robots';
import { survivorOf } from './rules/objects';
import { summon } from './rules/squad';
import { ship } from './ship';
import type { MineWorld } from './state';

/** Units along the level from the reactor. */
const WARP_RANGE = [25, 70] as const;
const HOSTILES = [ROBOTS.drone, ROBOTS.flanker, ROBOTS.driller, ROBOTS.sapper, ROBOTS.hauler];

/** The keys come too, as the way out may need them. */
function warpToReactor(world: MineWorld): void {
  const { cells, space } = world.level;
  const core = survivorOf(world, reactor);
  if (core === NOBODY) return;
  const target = world.components.Pose.position[core];
  const places = cellsAround(world, cells, core, WARP_RANGE, ship.radius).map((cell) =>
    centreOf(vector(), cells.graph, cell),
  );
  places.sort((a, b) => vec3.distance(b, target) - vec3.distance(a, target));
  const at = places.find((candidate) => inSight(space, candidate, target)) ?? places.at(0);
  if (!at) return;
  place(world, world.player, { at, facing: lookAlong(rotation(), directionTo(vector(), at, target)) });
  receive(world, world.player, { supplies: Object.fromEntries(KEYS.map((colour) => [`${colour}-key`, 1])) });
  refreshWays(world);
}

/** Harmless moving lights, in three colours. */
const FIREFLIES = ['red', 'green', 'blue'].map(
  (colour): Archetype => ({
    name: `${colour}-firefly`,
    side: 'neutral',
    radius: 0.3,
    atWall: 'bounce',
    lifeTicks: ticksIn(12),
  }),
);
const SWARM = { count: 200, speeds: [6, 18] };

function releaseFireflies(world: MineWorld): void {
  const { Pose, Lifetime } = world.components;
  for (const old of select(world, [Lifetime]))
    if (FIREFLIES.includes(archetypeOf(world, old))) doom(world, old);
  for (let made = 0; made < SWARM.count; made++) {
    const velocity = vec3.add(
      vector(),
      randomDirection(vector(), world.random),
      forwardOf(vector(), Pose.rotation[world.player]),
    );
    vec3.scale(velocity, velocity, between(world.random, SWARM.speeds[0], SWARM.speeds[1]));
    spawn(world, FIREFLIES[made % FIREFLIES.length], { at: Pose.position[world.player], velocity });
  }
}

export const cheats: readonly Cheat<MineWorld>[] = [
  { key: 'h', label: 'warp to the reactor', apply: warpToReactor },
  {
    key: 'u',
    label: 'extra life',
    apply: (world) => receive(world, world.player, { lives: 1, health: Infinity }),
  },
  {
    key: 'p',
    label: 'more power',
    apply: (world) => receive(world, world.player, { power: 1, supplies: ship.stock.most }),
  },
  {
    key: 'b',
    label: 'spawn a robot',
    apply: (world) => summon(world, [pick(world.random, HOSTILES)], world.player),
  },
  { key: 'c', label: 'spawn a squad', apply: (world) => summon(world, HOSTILES, world.player) },
  { key: 'j', label: '200 lights', apply: releaseFireflies },
  {
    key: 'k',
    label: 'skip this mine',
    apply(world) {
      world.outcome = 'won';
    },
  },
];
