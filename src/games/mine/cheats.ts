import { NOBODY } from '../../../components/identity';
import { cellsAround } from '../../../systems/ai/whereabouts';
import { receive } from '../../../systems/pickups';
import { KEYS } from '../../formats/mine/schema';
import { pick } from '../../math/random';
import { lookAlong, rotation } from '../../math/rotation';
import { directionTo, vector } from '../../math/vector';
import type { Cheat } from '../../sim/game';
import { place } from '../../sim/spawn';
import { centreOf } from '../../space/cells';
import { inSight } from '../../space/sight';
import { refreshWays } from './passage';
import { ROBOTS, reactor } from './robots';
import { survivorOf } from './rules/objects';
import { summon } from './rules/squad';
import { ship } from './ship';
import type { MineWorld } from './state';

/** Units along the level from the reactor. */
const WARP_RANGE = [25, 50] as const;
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
  const at = places.find((candidate) => inSight(space, candidate, target)) ?? places.at(0);
  if (!at) return;
  place(world, world.player, { at, facing: lookAlong(rotation(), directionTo(vector(), at, target)) });
  receive(world, world.player, { supplies: Object.fromEntries(KEYS.map((colour) => [`${colour}-key`, 1])) });
  refreshWays(world);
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
  {
    key: 'k',
    label: 'skip this mine',
    apply(world) {
      world.outcome = 'won';
    },
  },
];
