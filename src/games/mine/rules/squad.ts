import type { Archetype } from '../../../../components/archetype';
import { type Entity, NOBODY } from '../../../../components/identity';
import { squadOf } from '../../../../systems/ai/squads';
import { cellsAround, pointInCell } from '../../../../systems/ai/whereabouts';
import { pick } from '../../../math/random';
import { vec3 } from '../../../math/vector';
import { archetypeOf, isAsleep } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { spawn } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { ROBOTS } from '../robots';
import type { MineWorld } from '../state';
import { sendAfterPlayer, survivorOf } from './objects';

/** Units from the foreman within which a robot is of its squad from the start. */
const MUSTER_RANGE = 45;
/** Units along the level between which newcomers appear. */
const ARRIVAL_RANGE = [20, 45] as const;
export const REINFORCEMENTS = {
  waves: 3,
  afterTicks: ticksIn(5),
  robots: [ROBOTS.drone, ROBOTS.flanker, ROBOTS.drone],
};

const SOLDIERS = [ROBOTS.drone, ROBOTS.flanker, ROBOTS.hauler];

/** Gives the foreman the robots round it that can carry out its orders. */
export function muster(world: MineWorld): void {
  const { Mind, Pose } = world.components;
  const foreman = survivorOf(world, ROBOTS.foreman);
  if (foreman === NOBODY) return;
  for (const robot of select(world, [Mind])) {
    const isNear = vec3.distance(Pose.position[robot], Pose.position[foreman]) < MUSTER_RANGE;
    if (isNear && SOLDIERS.includes(archetypeOf(world, robot))) Mind.squad[robot] = Mind.squad[foreman];
  }
}

/** Has robots appear a little way from an entity, and go for the player. */
export function summon(world: MineWorld, robots: readonly Archetype[], beside: Entity): Entity[] {
  const { cells } = world.level;
  return robots.flatMap((archetype) => {
    const places = cellsAround(world, cells, beside, ARRIVAL_RANGE, archetype.radius);
    if (places.length === 0) return [];
    const robot = spawn(world, archetype, {
      at: pointInCell(world, cells.graph, pick(world.random, places), archetype.radius),
    });
    sendAfterPlayer(world, robot);
    return [robot];
  });
}

/** A foreman in a fight calls up a new squad, a few times, when it has lost its own. */
export function reinforce(world: MineWorld): void {
  const { Mind } = world.components;
  const { reinforcements } = world.state;
  const foreman = survivorOf(world, ROBOTS.foreman);
  if (foreman === NOBODY || isAsleep(world, foreman) || Mind.opponent[foreman] === NOBODY) return;
  if (squadOf(world, foreman, select(world, [Mind])).length > 1)
    reinforcements.readyTick = world.tick + REINFORCEMENTS.afterTicks;
  if (reinforcements.left === 0 || world.tick < reinforcements.readyTick) return;
  reinforcements.left -= 1;
  for (const robot of summon(world, REINFORCEMENTS.robots, foreman)) Mind.squad[robot] = Mind.squad[foreman];
}
