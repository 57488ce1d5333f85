import { type Entity, NOBODY } from '../../../components/identity';
import { cubeOf, sideNumber } from '../../formats/mine/mine';
import { centreOfSide } from '../../formats/mine/triangles';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import { archetypeOf, resolve } from '../../sim/entities';
import { centreOf } from '../../space/cells';
import { createHit } from '../../space/space';
import { ROBOTS, reactor } from './robots';
import { survivorOf } from './rules/objects';
import { ship } from './ship';
import type { MineWorld } from './state';

/** The next thing to do. `name` is that of its entity's archetype, or else `passage` or `exit`. */
export interface Errand {
  name: string;
  at: ReadonlyVec3;
  /** The cube from which it is done. */
  cube: number;
  entity: Entity;
}

const CELLS_LOOKED_AHEAD = 12;
/** Units beyond a tripwire that the guide points to, so that the ship goes through it. */
const OVERSHOOT = 2;
/** The share of the ship's radius that must fit along a line, since a ship may start against a wall. */
const SQUEEZE = 0.95;

const hit = createHit();
const move = vector();
const point = vector();

function errandTo(world: MineWorld, entity: Entity): Errand[] {
  if (entity === NOBODY) return [];
  const at = world.components.Pose.position[entity];
  return [{ name: archetypeOf(world, entity).name, at, cube: world.level.ways.cellAt(at), entity }];
}

function errandsOfTrigger(world: MineWorld, index: number): Errand[] {
  const { works, ways } = world.level;
  const trigger = works.mine.triggers[index];
  if (world.state.fired[index] || trigger.on === 'reactor') return [];
  if (trigger.on === 'shot') return errandTo(world, resolve(world, world.state.switches[index]));
  if (trigger.exit && survivorOf(world, reactor) !== NOBODY) return [];
  return [sideNumber(trigger), works.mine.joins[sideNumber(trigger)]].map((side) => {
    const at = centreOfSide(vector(), works.mine, side);
    vec3.scaleAndAdd(at, at, directionTo(move, centreOf(move, ways.graph, cubeOf(side)), at), OVERSHOOT);
    return { name: trigger.exit ? 'exit' : 'passage', at, cube: cubeOf(side), entity: NOBODY };
  });
}

/** The nearest thing that must be done and can be reached, if there is any. */
export function nextErrand(world: MineWorld): Errand | undefined {
  const { works, ways } = world.level;
  const here = ways.cellAt(world.components.Pose.position[world.player]);
  const foreman = survivorOf(world, ROBOTS.foreman);
  const things = works.essentials.objects.map((object) => resolve(world, world.state.objects[object]));
  const errands = [
    ...things.flatMap((entity) =>
      errandTo(world, foreman !== NOBODY && archetypeOf(world, entity) === reactor ? foreman : entity),
    ),
    ...works.essentials.triggers.flatMap((trigger) => errandsOfTrigger(world, trigger)),
  ];
  const distanceTo = ({ cube }: Errand) => ways.pathsTo(cube).distances[here];
  return errands
    .filter((errand) => distanceTo(errand) < Infinity)
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Whether the ship could fly straight to a point, but for the walls that open. */
export function isClearRun({ level, components, player }: MineWorld, to: ReadonlyVec3): boolean {
  const from = components.Pose.position[player];
  return !level.rock.sweep(from, vec3.subtract(move, to, from), SQUEEZE * ship.radius, hit);
}

/** The farthest point on the way to an errand that the ship can fly straight to. */
export function wayAhead(out: Vec3, world: MineWorld, errand = nextErrand(world)): Vec3 | undefined {
  if (!errand) return undefined;
  const { ways } = world.level;
  const { next } = ways.pathsTo(errand.cube);
  let cell = ways.cellAt(world.components.Pose.position[world.player]);
  centreOf(out, ways.graph, cell);
  for (let step = 0; step < CELLS_LOOKED_AHEAD; step++) {
    if (cell === errand.cube)
      return errand.entity !== NOBODY || isClearRun(world, errand.at) ? vec3.copy(out, errand.at) : out;
    cell = next[cell];
    if (!isClearRun(world, centreOf(point, ways.graph, cell))) break;
    vec3.copy(out, point);
  }
  return out;
}
