import { harmByWall } from '../../../../../systems/damage';
import { forwardOf, lookAlong, rotation, turnToFace } from '../../../../math/rotation';
import { limitLength, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../../math/vector';
import type { Placement } from '../../../../sim/spawn';
import { TICK_SECONDS } from '../../../../sim/time';
import { announce } from '../../rules/notices';
import { exert } from '../../rules/stamina';
import type { DogfightWorld } from '../../state';
import { skiff } from '../archetypes';
import { BOUNDARY, LAUNCH } from '../hull';

/** Past the boundary: radians a second of turning back, and units a second of pull for each unit out. */
const TURNING_BACK = { rate: 1.3, pull: 1 };
/** The harm from hitting the hull, for each unit a second of speed into it beyond a scrape. */
const CRASH = { scrape: 12, damage: 0.6 };

const inward = vector();
const turning = vector();

export function launching(): Placement {
  return { at: LAUNCH.at, facing: lookAlong(rotation(), LAUNCH.heading) };
}

/** The ship always flies forward, so a boost is its only thrust. */
export function boost(world: DogfightWorld): void {
  const { Intent, Pose } = world.components;
  const thrust = forwardOf(Intent.thrust[world.player], Pose.rotation[world.player]);
  vec3.scale(thrust, thrust, exert(world, true) ? skiff.motor.boost - 1 : 0);
}

/** The level's current, which holds in even a player who fights the turn. */
export function inwardPull(out: Vec3, point: ReadonlyVec3): Vec3 {
  const beyond = Math.max(0, vec3.length(point) - BOUNDARY);
  return vec3.scale(out, vec3.normalize(out, point), -beyond * TURNING_BACK.pull);
}

/** Swings a player who has strayed too far back toward the ship. */
export function turnBack(world: DogfightWorld): void {
  const { state, player } = world;
  const { Pose, Intent } = world.components;
  const isOut = vec3.length(Pose.position[player]) > BOUNDARY;
  if (isOut && !state.isOutOfBounds) announce(world, 'turnedBack', player);
  state.isOutOfBounds = isOut;
  if (!isOut) return;
  turnToFace(turning, Pose.rotation[player], vec3.negate(inward, Pose.position[player]));
  vec3.add(
    Intent.turn[player],
    Intent.turn[player],
    limitLength(turning, turning, TURNING_BACK.rate * TICK_SECONDS),
  );
}

/** Hurts a player who flies into the hull. */
export function crash(world: DogfightWorld): void {
  for (const event of world.events) {
    if (event.type !== 'hitWall' || event.entity !== world.player || event.speed <= CRASH.scrape) continue;
    harmByWall(world, event, CRASH.damage * (event.speed - CRASH.scrape), 'hull');
  }
}
