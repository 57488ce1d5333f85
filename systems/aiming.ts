import type { Weapon } from '../components/archetype';
import { type Entity, NOBODY } from '../components/identity';
import { pointInBall } from '../src/math/random';
import { forwardOf, turn, turnToFace } from '../src/math/rotation';
import { atan2, cos } from '../src/math/trig';
import { directionTo, limitLength, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { TICK_SECONDS } from '../src/sim/time';
import type { World } from '../src/sim/world';
import { inSight } from '../src/space/sight';
import { leadPoint } from '../src/space/spheres';

export const ONE_TRUE_SHOT: NonNullable<Weapon['scatter']> = { count: 1, angle: 0 };

const forward = vector();
const toward = vector();

/** A direction that is up to about `angle` radians off an aim. */
export function stray(out: Vec3, world: World, aim: ReadonlyVec3, angle: number): Vec3 {
  if (angle === 0) return vec3.copy(out, aim);
  return vec3.normalize(out, vec3.scaleAndAdd(out, aim, pointInBall(out, world.random), angle));
}

/** The nearest opponent that a shot could reach and hurt, whose edge is within `cone` radians of straight ahead. */
export function targetAhead(world: World, shooter: Entity, cone: number, reach: number): Entity {
  const { Pose, Health } = world.components;
  const from = Pose.position[shooter];
  forwardOf(forward, Pose.rotation[shooter]);
  let nearest = reach;
  let found: Entity = NOBODY;
  for (const target of selectAwake(world, [Health])) {
    const at = Pose.position[target];
    const distance = vec3.distance(from, at);
    const victim = archetypeOf(world, target);
    if (distance > nearest || !areOpposed(archetypeOf(world, shooter), victim)) continue;
    if (world.tick < Health.safeUntilTick[target]) continue;
    if (vec3.dot(forward, directionTo(toward, from, at)) < cos(cone + atan2(victim.radius, distance)))
      continue;
    if (!inSight(world.level.space, from, at)) continue;
    nearest = distance;
    found = target;
  }
  return found;
}

/** Straight ahead, or so as to meet the nearest opponent that is within the weapon's assist of that. */
export function assistedAim(
  out: Vec3,
  world: World,
  shooter: Entity,
  { aimAssist, shotSpeed, shots }: Weapon,
): Vec3 {
  const { Pose, Motion } = world.components;
  const from = Pose.position[shooter];
  const reach = shotSpeed * (shots[0].lifeTicks ?? Infinity) * TICK_SECONDS;
  const target = aimAssist ? targetAhead(world, shooter, aimAssist, reach) : NOBODY;
  if (target === NOBODY) return forwardOf(out, Pose.rotation[shooter]);
  return directionTo(
    out,
    from,
    leadPoint(out, from, shotSpeed, Pose.position[target], Motion.velocity[target]),
  );
}

/** Bends each homing shot toward the nearest opponent ahead of it. */
export function homeIn(world: World): void {
  const { Homing, Pose, Motion } = world.components;
  for (const shot of select(world, [Homing])) {
    const { homing } = archetypeOf(world, shot);
    const target = homing ? targetAhead(world, shot, homing.cone, Infinity) : NOBODY;
    if (!homing || target === NOBODY) continue;
    const facing = Pose.rotation[shot];
    turnToFace(toward, facing, directionTo(toward, Pose.position[shot], Pose.position[target]));
    const [yaw, pitch] = limitLength(toward, toward, homing.turnRate * TICK_SECONDS);
    forwardOf(forward, turn(facing, facing, yaw, pitch, 0));
    vec3.scale(Motion.velocity[shot], forward, vec3.length(Motion.velocity[shot]));
  }
}
