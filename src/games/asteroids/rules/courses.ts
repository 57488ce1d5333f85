import { hasComponent } from 'bitecs';
import type { Archetype } from '../../../../components/archetype';
import type { Entity } from '../../../../components/identity';
import { wouldHit } from '../../../../systems/ai/dodging';
import { between, randomDirection } from '../../../math/random';
import { lookAlong, rotation } from '../../../math/rotation';
import { cos, DEGREE, sin, TAU } from '../../../math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { archetypeOf, cue } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { spawn } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { ship } from '../archetypes';
import type { StormWorld } from '../state';

/** Units from the ship, which stays at the origin looking along +Z. */
export const FIELD_DEPTH = 400;

/** Radians to either side, below and above, between which things appear. */
export interface Window {
  across: number;
  below: number;
  above: number;
}
const WHOLE_SKY: Window = { across: 36 * DEGREE, below: 20 * DEGREE, above: 22 * DEGREE };
/** What any shape of screen shows, clear of the gun and the panel. Every threat comes from here. */
export const IN_VIEW: Window = { across: 24 * DEGREE, below: 10 * DEGREE, above: 19 * DEGREE };

/** Units between the ship and what misses it, at the closest. */
const MISS_GAP = [5, 75] as const;
/** Time to swing the gun and fire. */
const SECONDS_FOR_EACH_HIT = 0.36;
/** Radians a second. */
const TUMBLE = [0.5, 2.6] as const;

/** Seconds. */
const LONGEST_FLIGHT = 600;

export function pointAt(yaw: number, pitch: number, distance: number): Vec3 {
  return vector(distance * sin(yaw) * cos(pitch), distance * sin(pitch), distance * cos(yaw) * cos(pitch));
}

export function pointInSky(
  { random }: StormWorld,
  { across, below, above }: Window,
  distance = FIELD_DEPTH,
): Vec3 {
  return pointAt(between(random, -across, across), between(random, -below, above), distance);
}

/** Sends a tumbling thing in a straight line, to reach a point in so many seconds. */
export function send(
  world: StormWorld,
  archetype: Archetype,
  from: ReadonlyVec3,
  to: ReadonlyVec3,
  seconds: number,
): Entity {
  const { random } = world;
  const velocity = vec3.subtract(vector(), to, from);
  const spin = randomDirection(vector(), random);
  return spawn(world, archetype, {
    at: from,
    facing: lookAlong(rotation(), randomDirection(vector(), random)),
    velocity: vec3.scale(velocity, velocity, 1 / seconds),
    spin: vec3.scale(spin, spin, between(random, TUMBLE[0], TUMBLE[1])),
  });
}

/** Sends a thing to pass the ship on any side. */
export function sendPast(
  world: StormWorld,
  archetype: Archetype,
  seconds: number,
  from = pointInSky(world, WHOLE_SKY),
): Entity {
  const angle = between(world.random, 0, TAU);
  const nearness = between(world.random, 0, 1);
  const gap =
    ship.radius + archetype.radius + MISS_GAP[0] + (MISS_GAP[1] - MISS_GAP[0]) * nearness * nearness;
  const beside = vec3.transformQuat(
    vector(),
    [gap * cos(angle), gap * sin(angle), 0],
    lookAlong(rotation(), from),
  );
  return send(world, archetype, from, beside, seconds);
}

/**
 * Sends a thing straight at the ship. It is slowed, if need be, to arrive long enough after
 * the threat before it for both to be shot, so that a salvo comes in as a string.
 */
export function sendAtShip(
  world: StormWorld,
  archetype: Archetype,
  seconds: number,
  from = pointInSky(world, IN_VIEW),
): void {
  const { state, tick } = world;
  const timeToShoot = ticksIn(SECONDS_FOR_EACH_HIT * state.tuning.leisure) * (archetype.health ?? 1);
  state.lastArrivalTick = Math.max(tick + ticksIn(seconds), state.lastArrivalTick + timeToShoot);
  // It arrives when the two touch, a little short of the ship's centre.
  const touching = vec3.scale(vector(), from, (ship.radius + archetype.radius) / vec3.length(from));
  cue(world, 'threat', send(world, archetype, from, touching, (state.lastArrivalTick - tick) * TICK_SECONDS));
}

/** How many asteroids there are, leaving out those that go at the end of this tick. */
export function countAsteroids(world: StormWorld): number {
  const { Spin, Doomed } = world.components;
  let count = 0;
  for (const entity of select(world, [Spin]))
    if (archetypeOf(world, entity).harm && !hasComponent(world, entity, Doomed)) count++;
  return count;
}

export function isOnCourse(world: StormWorld, entity: Entity): boolean {
  return wouldHit(world, entity, world.player, LONGEST_FLIGHT);
}

export function secondsToImpact(world: StormWorld, entity: Entity): number {
  const { Pose, Motion } = world.components;
  const gap = vec3.length(Pose.position[entity]) - ship.radius - archetypeOf(world, entity).radius;
  return gap / vec3.length(Motion.velocity[entity]);
}

/** The asteroids that are on course to hit, the soonest first. It allocates nothing when given a list to reuse. */
export function threatsIn(world: StormWorld, out: Entity[] = []): Entity[] {
  let count = 0;
  for (const entity of select(world, [world.components.Spin])) {
    if (!archetypeOf(world, entity).harm || !isOnCourse(world, entity)) continue;
    const seconds = secondsToImpact(world, entity);
    let rank = count++;
    for (; rank > 0 && secondsToImpact(world, out[rank - 1]) > seconds; rank--) out[rank] = out[rank - 1];
    out[rank] = entity;
  }
  out.length = count;
  return out;
}
