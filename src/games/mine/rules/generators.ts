import { NOBODY } from '../../../../components/identity';
import { pick } from '../../../math/random';
import { vec3 } from '../../../math/vector';
import { referenceTo, resolve } from '../../../sim/entities';
import { spawn } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { ROBOTS } from '../robots';
import type { GeneratorState, MineWorld } from '../state';
import { sendAfterPlayer } from './objects';

export const GENERATING = {
  /** How often a generator can be started, and the robots that it makes each time. */
  starts: 3,
  robots: 3,
  firstAfterTicks: ticksIn(1),
  everyTicks: ticksIn(4),
  /** The most living robots from one generator, and from all those in a mine. */
  mostEach: 4,
  mostInAll: 16,
  /** Units. It waits while the ship is nearer than this. */
  clearOfShip: 6,
};

export function idleGenerator(): GeneratorState {
  return { owed: 0, startsLeft: GENERATING.starts, readyTick: 0, brood: [] };
}

/** Starts the generators of some ambushes, but for those that are busy or spent. */
export function startGenerators({ level, state, tick }: MineWorld, ambushes: readonly string[]): void {
  for (const [index, { ambush }] of level.works.mine.generators.entries()) {
    const now = state.generators[index];
    if (!ambushes.includes(ambush) || now.owed > 0 || now.startsLeft === 0) continue;
    now.startsLeft -= 1;
    now.owed = GENERATING.robots;
    now.readyTick = Math.max(now.readyTick, tick + GENERATING.firstAfterTicks);
  }
}

function countLiving(world: MineWorld): number {
  let living = 0;
  for (const now of world.state.generators) {
    now.brood = now.brood.filter((robot) => resolve(world, robot) !== NOBODY);
    living += now.brood.length;
  }
  return living;
}

/** Has each generator that is due make a robot, if there is room for one. They all stop with the reactor. */
export function runGenerators(world: MineWorld): void {
  const { level, state, tick } = world;
  if (state.meltdownTick < Infinity) return;
  for (const [index, now] of state.generators.entries()) {
    if (now.owed === 0 || tick < now.readyTick) continue;
    now.readyTick = tick + GENERATING.everyTicks;
    const { at, robots } = level.works.mine.generators[index];
    if (countLiving(world) >= GENERATING.mostInAll || now.brood.length >= GENERATING.mostEach) continue;
    if (vec3.distance(at, world.components.Pose.position[world.player]) < GENERATING.clearOfShip) continue;
    const robot = spawn(world, ROBOTS[pick(world.random, robots)], { at });
    now.brood.push(referenceTo(world, robot));
    now.owed -= 1;
    sendAfterPlayer(world, robot);
  }
}
