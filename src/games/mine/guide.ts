import { type Entity, NOBODY } from '../../../components/identity';
import { canSee } from '../../../systems/ai/senses';
import { cubeOf, sideNumber } from '../../formats/mine/mine';
import { centreOfSide } from '../../formats/mine/triangles';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { archetypeOf, resolve } from '../../sim/entities';
import { centreOf, type Paths } from '../../space/cells';
import { createHit } from '../../space/space';
import { ROBOTS, reactor } from './robots';
import { isCoreIntact, survivorOf } from './rules/objects';
import { ship } from './ship';
import type { MineWorld } from './state';

/** The next thing to do. `name` is that of its entity's archetype, or else `passage` or `exit`. */
interface Task {
  name: string;
  at: ReadonlyVec3;
  /** The cube from which it is done. */
  cube: number;
  entity: Entity;
}

export type Errand = Task & { paths: Paths };

const CELLS_LOOKED_AHEAD = 12;
/** Units beyond a tripwire that the guide points to, so that the ship goes through it. */
const OVERSHOOT = 2;
/** The share of the ship's radius that must fit along a line, since a ship may start against a wall. */
const SQUEEZE = 0.95;

const hit = createHit();
const move = vector();
const point = vector();

function taskFor(world: MineWorld, entity: Entity): Task[] {
  if (entity === NOBODY) return [];
  const at = world.components.Pose.position[entity];
  return [{ name: archetypeOf(world, entity).name, at, cube: world.level.cells.cellAt(at), entity }];
}

function tasksOfTrigger(world: MineWorld, index: number): Task[] {
  const { works, cells } = world.level;
  const trigger = works.mine.triggers[index];
  if (world.state.fired[index] || trigger.on === 'reactor') return [];
  if (trigger.on === 'shot') return taskFor(world, resolve(world, world.state.switches[index]));
  if (trigger.exit && isCoreIntact(world)) return [];
  const near = sideNumber(trigger);
  return (trigger.oneWay ? [near] : [near, works.mine.joins[near]]).map((side) => {
    const at = centreOfSide(vector(), works.mine, side);
    vec3.scaleAndAdd(at, at, directionTo(move, centreOf(move, cells.graph, cubeOf(side)), at), OVERSHOOT);
    return { name: trigger.exit ? 'exit' : 'passage', at, cube: cubeOf(side), entity: NOBODY };
  });
}

/** The nearest thing that must be done and can be reached, if there is any. */
export function nextErrand(world: MineWorld): Errand | undefined {
  const { works, ways, cells } = world.level;
  const here = cells.cellAt(world.components.Pose.position[world.player]);
  const foreman = survivorOf(world, ROBOTS.foreman);
  const things = works.essentials.objects.map((object) => resolve(world, world.state.objects[object]));
  const tasks = [
    ...things.flatMap((entity) =>
      taskFor(world, foreman !== NOBODY && archetypeOf(world, entity) === reactor ? foreman : entity),
    ),
    ...works.essentials.triggers.flatMap((trigger) => tasksOfTrigger(world, trigger)),
  ];
  const distanceTo = ({ paths }: Errand) => paths.distances[here];
  for (const { pathsTo } of ways) {
    const errands = tasks.map((task) => ({ ...task, paths: pathsTo(task.cube) }));
    const [nearest] = errands
      .filter((errand) => distanceTo(errand) < Infinity)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (nearest) return nearest;
  }
  return undefined;
}

/** Whether the ship could fly straight to a point, but for the walls that open. */
export function isClearRun({ level, components, player }: MineWorld, to: ReadonlyVec3): boolean {
  const from = components.Pose.position[player];
  return !level.rock.sweep(from, vec3.subtract(move, to, from), SQUEEZE * ship.radius, hit);
}

/** The farthest point on the way to an errand that the ship can fly straight to. */
export function wayAhead(out: Vec3, world: MineWorld, errand = nextErrand(world)): Vec3 | undefined {
  if (!errand) return undefined;
  const { cells } = world.level;
  const { next } = errand.paths;
  const isInPlainSight = errand.entity !== NOBODY && canSee(world, world.player, errand.entity);
  if (isInPlainSight && isClearRun(world, errand.at)) return vec3.copy(out, errand.at);
  let cell = cells.cellAt(world.components.Pose.position[world.player]);
  centreOf(out, cells.graph, cell);
  for (let step = 0; step < CELLS_LOOKED_AHEAD; step++) {
    if (cell === errand.cube)
      return errand.entity !== NOBODY || isClearRun(world, errand.at) ? vec3.copy(out, errand.at) : out;
    cell = next[cell];
    if (!isClearRun(world, centreOf(point, cells.graph, cell))) break;
    vec3.copy(out, point);
  }
  return out;
}
