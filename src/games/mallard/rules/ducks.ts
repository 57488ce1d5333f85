import type { Entity } from '../../../../components/identity';
import { BOUNDS, drawnIn, FLOCK_HEIGHT } from '../../../formats/terrain/arena';
import type { Terrain } from '../../../formats/terrain/schema';
import { between, chance, pointInBall, randomDirection } from '../../../math/random';
import { lookAlong, rotation } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { cos, sin, TAU } from '../../../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { select } from '../../../sim/select';
import { doom, spawn } from '../../../sim/spawn';
import { drake, fallenDrake, fallenHen, hen } from '../archetypes';
import { surfaceAt } from '../marsh';
import type { HuntWorld } from '../state';

/** Room in the world, beyond the flock, for the fallen and for what cheats add. */
export const SPARE_ENTITIES = 3000;
const MOST_FALLEN = 500;
/** Cubic units of air that each duck starts with. */
const ROOM_EACH = 45;
const FLOCK_SIZE = [40, 1500];
/** A free hunt is topped up once it is short of this share of its ducks. */
const RESTOCK_SHARE = 0.05;
/** Radians a second, and the share of its speed that a shot duck keeps. */
const TUMBLE_RATE = 9;
const MOMENTUM = 0.6;

const at = vector();
const heading = vector();
const facing = rotation();

export function ducksIn(world: HuntWorld): Uint32Array {
  return select(world, [world.components.Flocker]);
}

export function fallenIn(world: HuntWorld): Uint32Array {
  return select(world, [world.components.Ballistic]);
}

function cloudRadius(count: number): number {
  let radius = 1;
  while (2 * radius * radius * radius < count * ROOM_EACH) radius += 1;
  return radius;
}

/** Sends up ducks in one cloud, all flying the same way. */
export function releaseFlock(world: HuntWorld, count: number, centre: ReadonlyVec3): void {
  const { random, level } = world;
  const radius = cloudRadius(count);
  const angle = between(random, 0, TAU);
  vec3.set(heading, drake.motor.cruiseSpeed * cos(angle), 0, drake.motor.cruiseSpeed * sin(angle));
  lookAlong(facing, heading);
  for (let duck = 0; duck < count; duck++) {
    pointInBall(at, random);
    vec3.set(at, centre[0] + at[0] * radius, centre[1] + (at[1] * radius) / 2, centre[2] + at[2] * radius);
    at[1] = Math.max(at[1], surfaceAt(level, at[0], at[2]) + between(random, 3, 6));
    spawn(world, chance(random, 0.5) ? drake : hen, { at, facing, velocity: heading });
  }
}

/** Shares the ducks among the terrain's own flocks, by their sizes. A large cloud starts higher, and farther in. */
function releaseAt(world: HuntWorld, count: number, flocks: Terrain['flocks']): void {
  let left = count;
  let sizesLeft = flocks.reduce((sum, [, , size]) => sum + size, 0);
  for (const [placedX, placedZ, size] of flocks) {
    const share = Math.round((left * size) / sizesLeft);
    const radius = cloudRadius(share);
    const [x, z] = drawnIn(placedX, placedZ, BOUNDS.radius - radius);
    releaseFlock(
      world,
      share,
      vector(x, surfaceAt(world.level, x, z) + Math.max(FLOCK_HEIGHT, radius / 2), z),
    );
    left -= share;
    sizesLeft -= size;
  }
}

/** Fills the sky: from the terrain's flocks if it has any, or else within a share of the marsh's radius from its middle. */
export function releaseDucks(world: HuntWorld, count: number, [nearest, farthest] = [0.1, 0.6]): void {
  const { random, level } = world;
  const { flocks } = level.landscapes[world.state.landscape];
  if (flocks.length > 0) {
    releaseAt(world, count, flocks);
    return;
  }
  const size = Math.min(FLOCK_SIZE[1], Math.max(FLOCK_SIZE[0], Math.ceil(count / 6)));
  for (let left = count; left > 0; left -= size) {
    const angle = between(random, 0, TAU);
    const distance = level.land.flockRadius * between(random, nearest, farthest);
    const height = lerp(level.land.waterLevel, level.land.ceiling, between(random, 0.3, 0.62));
    releaseFlock(world, Math.min(left, size), vector(distance * cos(angle), height, distance * sin(angle)));
  }
}

/** Keeps up a free hunt's numbers, with newcomers from the edge of the marsh. */
export function restock(world: HuntWorld): void {
  const missing = world.state.freeFlock - ducksIn(world).length;
  if (missing > RESTOCK_SHARE * world.state.freeFlock) releaseDucks(world, missing, [0.8, 0.9]);
}

/** Lets each shot duck fall, tumbling. Past a limit, the oldest of the fallen makes way. */
export function dropDucks(world: HuntWorld): void {
  const { Pose, Motion, Identity } = world.components;
  let oldestFirst: Entity[] | undefined;
  let count: number | undefined;
  for (const { type, entity, archetype, at: where } of world.events) {
    if (type !== 'killed') continue;
    count = (count ?? fallenIn(world).length) + 1;
    if (count > MOST_FALLEN) {
      oldestFirst ??= [...fallenIn(world)].sort((a, b) => Identity.serial[a] - Identity.serial[b]);
      const oldest = oldestFirst.shift();
      if (oldest === undefined) return;
      doom(world, oldest);
    }
    spawn(world, archetype === drake ? fallenDrake : fallenHen, {
      at: where,
      facing: Pose.rotation[entity],
      velocity: vec3.scale(heading, Motion.velocity[entity], MOMENTUM),
      spin: vec3.scale(at, randomDirection(at, world.random), TUMBLE_RATE),
    });
  }
}
