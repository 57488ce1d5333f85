import { type Entity, NOBODY } from '../../../../components/identity';
import { award } from '../../../../systems/scoring';
import { blendRotations, levelForwardOf, lookAlong, rotation } from '../../../math/rotation';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { least } from '../../../sim/census';
import { archetypeOf, cue, referenceTo, resolve, subject } from '../../../sim/entities';
import { doom } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { dog, fallenDrake } from '../archetypes';
import { surfaceAt } from '../marsh';
import type { HuntWorld } from '../state';
import { fallenIn } from './ducks';

export const FETCH_POINTS = 100;
/** Units from the ground to the dog's middle. It is more than its radius, so that slopes do not snag it. */
export const DOG_HEIGHT = 1.3 * dog.radius;
const LAUGH_TICKS = ticksIn(2.2);
/** Units a second, and the share of the way that its velocity and facing ease each tick. */
const SPEED = { running: 20, swimming: 14 };
const EASING = 0.12;
/** Units: its reach, how far ahead of the hunter it waits, and within which it frightens ducks. */
const REACH = 1.6;
const HEEL = 16;
const FRIGHT_RADIUS = 16;
/** A fallen duck is worth running for once it is within this many units of the surface. */
const LANDED = 1.5;

const goal = vector();
const way = vector();
const facing = rotation();

export function dogIn(world: HuntWorld): Entity {
  return resolve(world, world.state.dog.body);
}

/** Where the middle of the dog is when it stands at a place: on the ground, or afloat. */
export function footing({ level }: HuntWorld, x: number, z: number): number {
  return Math.max(level.land.heightAt(x, z) + DOG_HEIGHT, level.land.waterLevel + 0.2);
}

export function laugh(world: HuntWorld): void {
  world.state.wastedTicks = 0;
  world.state.dog.laughEndsTick = world.tick + LAUGH_TICKS;
  cue(world, 'laughed', dogIn(world));
}

function levelGap(from: ReadonlyVec3, to: ReadonlyVec3): number {
  return vec3.length(vec3.set(way, to[0] - from[0], 0, to[2] - from[2]));
}

function nearestLanded(world: HuntWorld, from: ReadonlyVec3): Entity {
  return least(fallenIn(world), (duck) => {
    const at = world.components.Pose.position[duck];
    return at[1] > surfaceAt(world.level, at[0], at[2]) + LANDED ? Infinity : levelGap(from, at);
  });
}

/** A little ahead of the hunter and to the left, where it can be seen and is clear of the gun. */
function heelPoint(out: Vec3, { components: { Pose }, player }: HuntWorld): Vec3 {
  const [x, , z] = levelForwardOf(out, Pose.rotation[player]);
  return vec3.scaleAndAdd(out, Pose.position[player], vec3.set(out, x + z / 2, 0, z - x / 2), HEEL);
}

/** Picks up and delivers ducks as it reaches them, and gives the place to run to now. */
function errand(world: HuntWorld, body: Entity): ReadonlyVec3 {
  const { position } = world.components.Pose;
  const state = world.state.dog;
  if (world.tick < state.laughEndsTick) return position[body];
  if (state.carrying) {
    if (levelGap(position[body], heelPoint(goal, world)) > 2 * REACH) return goal;
    state.carrying = '';
    cue(world, 'fetched', body);
    award(world, subject(world, body), FETCH_POINTS);
  }
  const quarry = resolve(world, state.quarry) || nearestLanded(world, position[body]);
  if (quarry === NOBODY) return heelPoint(goal, world);
  state.quarry = referenceTo(world, quarry);
  if (levelGap(position[body], position[quarry]) < REACH) {
    state.carrying = archetypeOf(world, quarry) === fallenDrake ? 'drake' : 'hen';
    doom(world, quarry);
  }
  return position[quarry];
}

/** The dog runs over the ground and swims, fetches what has fallen, and scatters the ducks near it. */
export function runDog(world: HuntWorld): void {
  const { Pose, Motion } = world.components;
  const body = dogIn(world);
  const here = Pose.position[body];
  const velocity = Motion.velocity[body];
  const gap = levelGap(here, errand(world, body));
  const swimming = world.level.land.heightAt(here[0], here[2]) < world.level.land.waterLevel - dog.radius;
  const speed = gap < REACH / 2 ? 0 : Math.min(3 * gap, swimming ? SPEED.swimming : SPEED.running);
  vec3.lerp(velocity, velocity, vec3.scale(way, vec3.normalize(way, way), speed), EASING);
  velocity[1] =
    (footing(world, here[0] + velocity[0] * TICK_SECONDS, here[2] + velocity[2] * TICK_SECONDS) - here[1]) /
    TICK_SECONDS;

  // At rest, it turns to look at its hunter.
  if (speed > 0) vec3.copy(way, velocity);
  else levelGap(here, Pose.position[world.player]);
  if (vec3.squaredLength(way) > 0)
    blendRotations(Pose.rotation[body], Pose.rotation[body], lookAlong(facing, way), EASING);
  world.scares.push({ at: here, radius: FRIGHT_RADIUS });
}
