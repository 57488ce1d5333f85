import { BOUNDS, drawnIn, FLOCK_HEIGHT } from '../../../formats/terrain/arena';
import type { Terrain } from '../../../formats/terrain/schema';
import { between, chance, pointInBall } from '../../../math/random';
import { lookAlong, rotation } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { cos, sin, TAU } from '../../../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { spawn } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { drake, hen } from '../archetypes';
import { surfaceAt } from '../marsh';
import type { HuntWorld } from '../state';
import { ducksIn } from './ducks';

/** How long a flock takes to get off the water. It also spares any one tick the making of thousands. */
export const FLUSH_TICKS = ticksIn(2);
/** A duck takes off from this many units above the surface, with this slope. */
const TAKE_OFF = { height: 1.5, slope: 0.9 };
/** Cubic units of air that each duck starts with. */
const ROOM_EACH = 45;
const FLOCK_SIZE = [40, 1500];
/** A free hunt is topped up once it is short of this share of its ducks. */
const RESTOCK_SHARE = 0.05;
/** Shares of the marsh's radius, from its middle, between which flocks start. */
const MIDDLE = [0.1, 0.6];
const EDGE = [0.8, 0.9];

/** Where some ducks start, if they start in the air. */
interface Flock {
  count: number;
  centre: ReadonlyVec3;
}

const at = vector();
const velocity = vector();
const facing = rotation();

function cloudRadius(count: number): number {
  let radius = 1;
  while (2 * radius * radius * radius < count * ROOM_EACH) radius += 1;
  return radius;
}

/** Sets the course of the ducks that are launched next. */
function headFor(bearing: number, slope: number): void {
  vec3.normalize(velocity, vec3.set(velocity, cos(bearing), slope, sin(bearing)));
  lookAlong(facing, vec3.scale(velocity, velocity, drake.motor.cruiseSpeed));
}

function launchDuck(world: HuntWorld): void {
  spawn(world, chance(world.random, 0.5) ? drake : hen, { at, facing, velocity });
}

/** Shares ducks among the terrain's own flocks, by their sizes. A large cloud starts higher, and farther in. */
function placedFlocks({ level }: HuntWorld, total: number, flocks: Terrain['flocks']): Flock[] {
  let left = total;
  let sizesLeft = flocks.reduce((sum, [, , size]) => sum + size, 0);
  return flocks.map(([placedX, placedZ, size]) => {
    const count = Math.round((left * size) / sizesLeft);
    const radius = cloudRadius(count);
    const [x, z] = drawnIn(placedX, placedZ, BOUNDS.radius - radius);
    left -= count;
    sizesLeft -= size;
    return { count, centre: vector(x, surfaceAt(level, x, z) + Math.max(FLOCK_HEIGHT, radius / 2), z) };
  });
}

/** Parts ducks into flocks: the terrain's if it has any, or else some at random within a ring. */
function flocksOf(world: HuntWorld, total: number, [nearest, farthest]: number[]): Flock[] {
  const { random, level } = world;
  const { flocks } = level.landscapes[world.state.landscape];
  if (flocks.length > 0) return placedFlocks(world, total, flocks);
  const size = Math.min(FLOCK_SIZE[1], Math.max(FLOCK_SIZE[0], Math.ceil(total / 6)));
  return Array.from({ length: Math.ceil(total / size) }, (_, flock) => {
    const angle = between(random, 0, TAU);
    const distance = level.land.flockRadius * between(random, nearest, farthest);
    const height = lerp(level.land.waterLevel, level.land.ceiling, between(random, 0.3, 0.62));
    const centre = vector(distance * cos(angle), height, distance * sin(angle));
    return { count: Math.min(size, total - flock * size), centre };
  });
}

/** Puts ducks in the air at once, in one cloud, all flying the same way. */
export function releaseFlock(world: HuntWorld, count: number, centre: ReadonlyVec3): void {
  const { random, level } = world;
  const radius = cloudRadius(count);
  headFor(between(random, 0, TAU), 0);
  for (let duck = 0; duck < count; duck++) {
    pointInBall(at, random);
    vec3.set(at, centre[0] + at[0] * radius, centre[1] + (at[1] * radius) / 2, centre[2] + at[2] * radius);
    at[1] = Math.max(at[1], surfaceAt(level, at[0], at[2]) + between(random, 3, 6));
    launchDuck(world);
  }
}

/** Fills the sky at once. */
export function releaseDucks(world: HuntWorld, total: number): void {
  for (const { count, centre } of flocksOf(world, total, MIDDLE)) releaseFlock(world, count, centre);
}

/** The ducks in the air, and those that are about to be. */
export function headcount(world: HuntWorld): number {
  return world.state.flushes.reduce((sum, { ducksLeft }) => sum + ducksLeft, ducksIn(world).length);
}

/** Has more ducks take off over the next `FLUSH_TICKS`. */
export function sendFor(world: HuntWorld, total: number, ring = MIDDLE): void {
  if (total <= 0) return;
  for (const { count, centre } of flocksOf(world, total, ring)) {
    world.state.flushes.push({
      x: centre[0],
      z: centre[2],
      radius: cloudRadius(count),
      bearing: between(world.random, 0, TAU),
      ducksLeft: count,
      ducksATick: Math.ceil(count / FLUSH_TICKS),
    });
  }
}

/** Sends up this tick's share of each flock that is taking off. */
export function flushDucks(world: HuntWorld): void {
  const { state, random, level } = world;
  if (state.flushes.length === 0) return;
  for (const flush of state.flushes) {
    headFor(flush.bearing, TAKE_OFF.slope);
    for (let due = Math.min(flush.ducksATick, flush.ducksLeft); due > 0; due--, flush.ducksLeft--) {
      pointInBall(at, random);
      const x = flush.x + at[0] * flush.radius;
      const z = flush.z + at[2] * flush.radius;
      vec3.set(at, x, surfaceAt(level, x, z) + TAKE_OFF.height, z);
      launchDuck(world);
    }
  }
  state.flushes = state.flushes.filter(({ ducksLeft }) => ducksLeft > 0);
}

/** Keeps up a free hunt's numbers, with newcomers from the edge of the marsh. */
export function restock(world: HuntWorld): void {
  const { freeFlock } = world.state;
  if (freeFlock === 0) return;
  const missing = freeFlock - headcount(world);
  if (missing > RESTOCK_SHARE * freeFlock) sendFor(world, missing, EDGE);
}
