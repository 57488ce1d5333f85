import type { Entity } from '../../../../components/identity';
import { harmByWall } from '../../../../systems/damage';
import { NONE, textureOf } from '../../../formats/mine/mine';
import { clamp } from '../../../math/scalar';
import { type ReadonlyVec3, vec3 } from '../../../math/vector';
import { archetypeOf, cue, isAsleep } from '../../../sim/entities';
import type { WallHit } from '../../../sim/events';
import { selectAwake } from '../../../sim/select';
import { ticksIn } from '../../../sim/time';
import { isUnlocked, PASSABLE, refreshSpace, refreshWays, sideOfTriangle } from '../passage';
import type { MineCue, MineWorld } from '../state';

const SLIDING_TICKS = ticksIn(0.5);
const HELD_OPEN_TICKS = ticksIn(2);
/** Units from its middle within which a door opens by itself, and no wall will shut. */
const DOOR_REACH = 13;
/** Anything this heavy is bolted down, and so has no use for a door. */
const FIXTURE_MASS = 1000;
export const SHOTS_TO_CRUMBLE = 4;
export const STING = { damage: 5, everyTicks: ticksIn(0.5) };

const OPENING_CUES: Partial<Record<string, MineCue>> = {
  door: 'doorOpened',
  secret: 'doorOpened',
  field: 'fieldOff',
};

/** Opens a wall for good, or shuts and locks it. */
export function setWall(world: MineWorld, wall: number, open: boolean): void {
  Object.assign(world.state.walls[wall], {
    openUntilTick: open ? Infinity : 0,
    lock: open ? undefined : 'trigger',
  });
  refreshWays(world);
}

export function unlockWall(world: MineWorld, wall: number): void {
  world.state.walls[wall].lock = undefined;
  refreshWays(world);
}

function holdOpen({ state, tick }: MineWorld, wall: number): void {
  state.walls[wall].openUntilTick = Math.max(state.walls[wall].openUntilTick, tick + HELD_OPEN_TICKS);
}

function knock(world: MineWorld, wall: number, isShot: boolean): void {
  const { kind } = world.level.works.mine.walls[wall];
  if (kind === 'cracked' && isShot && ++world.state.walls[wall].cracks >= SHOTS_TO_CRUMBLE)
    setWall(world, wall, true);
  else if (kind === 'secret' && isUnlocked(world, wall)) setWall(world, wall, true);
  else if (isUnlocked(world, wall)) holdOpen(world, wall);
  else if (kind === 'door') cue(world, 'locked', world.player, world.level.wallCentres[wall]);
}

function sting(world: MineWorld, cause: string, hit: WallHit): void {
  if (world.tick < world.state.stungTick + STING.everyTicks) return;
  world.state.stungTick = world.tick;
  harmByWall(world, hit, STING.damage, cause);
}

/** Answers whatever of the player's has struck a wall: doors open, cracks widen, and lava and force fields sting. */
export function touchWalls(world: MineWorld): void {
  const { mine } = world.level.works;
  for (const event of world.events) {
    if (event.type !== 'hitWall' || event.triangle === undefined || event.archetype.side !== 'player')
      continue;
    const side = sideOfTriangle(world, event.triangle);
    const wall = mine.wallIn[side];
    const surface = wall === NONE ? textureOf(mine, side) : mine.walls[wall].kind;
    const isShip = event.entity === world.player;
    if (isShip && (surface === 'lava' || surface === 'field')) sting(world, surface, event);
    if (wall !== NONE) knock(world, wall, !isShip);
  }
}

function isAtDoor(world: MineWorld, entity: Entity, centre: ReadonlyVec3): boolean {
  const isNear = vec3.distance(world.components.Pose.position[entity], centre) < DOOR_REACH;
  return isNear && (archetypeOf(world, entity).mass ?? 0) < FIXTURE_MASS;
}

/** Who is by a wall: somebody on their way, only idlers, or nobody. */
function trafficAt(world: MineWorld, robots: Uint32Array, centre: ReadonlyVec3): 'busy' | 'idle' | 'none' {
  if (isAtDoor(world, world.player, centre) && !isAsleep(world, world.player)) return 'busy';
  let traffic: 'idle' | 'none' = 'none';
  for (const robot of robots) {
    if (!isAtDoor(world, robot, centre)) continue;
    if (world.components.Mind.orders[robot][0]?.type !== 'sleep') return 'busy';
    traffic = 'idle';
  }
  return traffic;
}

/** Slides each wall toward where it should be. Doors open for whoever comes near, and nothing shuts on anybody. */
export function slideWalls(world: MineWorld): void {
  const { level, state, player } = world;
  const robots = selectAwake(world, [world.components.Mind]);
  let changed = false;

  for (let wall = 0; wall < state.walls.length; wall++) {
    const { kind } = level.works.mine.walls[wall];
    const now = state.walls[wall];
    const isAtRest = now.openness === Number(world.tick < now.openUntilTick);
    if (isAtRest && (kind !== 'door' || now.openUntilTick === Infinity)) continue;
    const centre = level.wallCentres[wall];
    const traffic = trafficAt(world, robots, centre);
    if (kind === 'door' && traffic === 'busy' && isUnlocked(world, wall)) holdOpen(world, wall);
    const opening = world.tick < now.openUntilTick;
    if (!opening && traffic !== 'none' && now.openness >= PASSABLE) continue;

    const before = now.openness;
    now.openness = clamp(before + (opening ? 1 : -1) / SLIDING_TICKS, 0, 1);
    if (before === 0 && opening) cue(world, OPENING_CUES[kind] ?? 'crumbled', player, centre);
    if (before === 1 && !opening) cue(world, 'doorShut', player, centre);
    changed ||= before < PASSABLE !== now.openness < PASSABLE;
  }
  if (changed) refreshSpace(world);
}

/** Lets the guide and the robots know of the doors that a new key opens. */
export function useKeys(world: MineWorld): void {
  if (world.events.some(({ type, archetype }) => type === 'collected' && archetype.name.endsWith('-key')))
    refreshWays(world);
}
