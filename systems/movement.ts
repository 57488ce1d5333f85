import { hasComponent } from 'bitecs';
import { copyVectors } from '../components/columns';
import type { Entity } from '../components/identity';
import { quat, rotation } from '../src/math/rotation';
import { copyOf, limitLength, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, radiusOf, subject } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { doom } from '../src/sim/spawn';
import { TICK_SECONDS } from '../src/sim/time';
import type { World } from '../src/sim/world';
import { createHit } from '../src/space/space';
import { bounce } from './motors/ballistic';

/** Units kept between a sphere and a wall, so that sliding does not catch on the next triangle. */
const SKIN = 0.002;
const MOST_SLIDES = 4;
/** Units a second. A gentler touch is a graze, and no event. */
const BUMP_SPEED = 4;
/** The speed that a sliding box loses, for each unit of the speed with which it meets what it slides on. */
export const BOX_GRIP = 0.5;

const hit = createHit();
const step = vector();
const rest = vector();
const spun = rotation();

/** Keeps each pose as the tick begins. */
export function rememberPoses(world: World): void {
  const { Pose, PreviousPose, Motion } = world.components;
  const entities = select(world, [Motion]);
  copyVectors(PreviousPose.position, Pose.position, entities);
  copyVectors(PreviousPose.rotation, Pose.rotation, entities);
}

/** The one way that anything moves: swept against the level, then sliding, bouncing or stopping. */
export function travel(world: World, entity: Entity, displacement: ReadonlyVec3): void {
  const { atWall, box } = archetypeOf(world, entity);
  const radius = radiusOf(world, entity);
  const position = world.components.Pose.position[entity];
  const velocity = world.components.Motion.velocity[entity];
  vec3.copy(rest, displacement);
  let travelled = 0;
  let swerved = 0;

  for (let slide = 0; slide < MOST_SLIDES; slide++) {
    const length = vec3.length(rest);
    if (length === 0) return;
    if (!world.level.space.sweep(position, rest, radius, hit)) {
      vec3.add(position, position, rest);
      return;
    }
    const share = Math.max(0, hit.distance - SKIN) / length;
    vec3.scaleAndAdd(position, position, rest, share);

    const speed = -vec3.dot(velocity, hit.normal);
    if (atWall === 'stop' || atWall === 'bounce' || speed > BUMP_SPEED) {
      const normal = copyOf(hit.normal);
      world.events.push({
        type: 'hitWall',
        ...subject(world, entity),
        normal,
        speed,
        triangle: hit.triangle,
      });
    }
    if (atWall === 'stop') {
      doom(world, entity);
      return;
    }
    if (atWall === 'bounce') {
      bounce(world, entity, hit.normal);
      return;
    }
    if (speed > 0) vec3.scaleAndAdd(velocity, velocity, hit.normal, speed);
    if (speed > 0 && box)
      limitLength(velocity, velocity, Math.max(0, vec3.length(velocity) - BOX_GRIP * speed));
    // Contacts take a tick's path to be straight, so it may not stray from a line by more than the radius.
    travelled += share * length;
    swerved -= (travelled * vec3.dot(rest, hit.normal)) / length;
    if (swerved > radius) return;
    vec3.scale(rest, rest, 1 - share);
    vec3.scaleAndAdd(rest, rest, hit.normal, SKIN - vec3.dot(rest, hit.normal));
  }
}

/** Carries everything along by its velocity. */
export function move(world: World): void {
  const { Motion, Resting } = world.components;
  for (const entity of selectAwake(world, [Motion], [Resting])) {
    travel(world, entity, vec3.scale(step, Motion.velocity[entity], TICK_SECONDS));
  }
}

/** The share of this tick for which a thing moved: all of it, unless a wall ended it sooner. */
export function timeMoved(world: World, entity: Entity): number {
  const { Pose, PreviousPose, Motion, Doomed } = world.components;
  if (archetypeOf(world, entity).atWall !== 'stop' || !hasComponent(world, entity, Doomed)) return 1;
  const covered = vec3.distance(PreviousPose.position[entity], Pose.position[entity]);
  const whole = vec3.length(Motion.velocity[entity]) * TICK_SECONDS;
  return covered < whole ? covered / whole : 1;
}

/** Where a thing was, some share of the way through this tick. */
export function positionAt(out: Vec3, world: World, entity: Entity, time: number): Vec3 {
  const { Pose, PreviousPose } = world.components;
  const moved = timeMoved(world, entity);
  if (time >= moved) return vec3.copy(out, Pose.position[entity]);
  return vec3.lerp(out, PreviousPose.position[entity], Pose.position[entity], time / moved);
}

/** Turns each spinning thing about its own axis. */
export function tumble(world: World): void {
  const { Spin, Pose } = world.components;
  for (const entity of selectAwake(world, [Spin])) {
    const facing = Pose.rotation[entity];
    // A tick's turn is so small that half its angle serves for the tangent of that half.
    vec3.scale(spun, Spin.rate[entity], TICK_SECONDS / 2);
    quat.normalize(facing, quat.multiply(facing, spun, facing));
  }
}
