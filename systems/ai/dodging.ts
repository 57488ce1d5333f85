import type { Entity } from '../../components/identity';
import { perpendicular, type Vec3, vec3, vector } from '../../src/math/vector';
import { archetypeOf, areOpposed, subject } from '../../src/sim/entities';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { createHit } from '../../src/space/space';
import { timeToReach } from '../../src/space/spheres';

/** Seconds ahead that an evader sees a shot coming. */
const FORESIGHT = 0.5;
const DODGE_TICKS = ticksIn(0.3);
/** A dodge needs this many of the evader's radii clear of any wall. */
const ROOM_TO_DODGE = 2;

const closing = vector();
const hit = createHit();

/** Tests a ray from the shot against a sphere as big as the target and the shot together. */
export function wouldHit(world: World, shot: Entity, target: Entity, withinSeconds: number): boolean {
  const { Pose, Motion } = world.components;
  const victim = archetypeOf(world, target);
  const missile = archetypeOf(world, shot);
  if (!areOpposed(victim, missile)) return false;
  vec3.subtract(closing, Motion.velocity[shot], Motion.velocity[target]);
  const reach = victim.radius + missile.radius;
  return timeToReach(Pose.position[shot], closing, Pose.position[target], reach) <= withinSeconds;
}

/** Straight out from the shot's path, or across it when a wall is in the way. */
function wayOut(world: World, shot: Entity, entity: Entity): Vec3 {
  const { Pose, Motion } = world.components;
  const { radius } = archetypeOf(world, entity);
  const path = vec3.normalize(closing, Motion.velocity[shot]);
  const away = vec3.subtract(vector(), Pose.position[entity], Pose.position[shot]);
  vec3.scaleAndAdd(away, away, path, -vec3.dot(away, path));
  if (vec3.squaredLength(away) < 1e-6) perpendicular(away, path);
  vec3.normalize(away, away);
  const blocked = world.level.space.ray(Pose.position[entity], away, radius * (1 + ROOM_TO_DODGE), hit);
  return blocked ? vec3.cross(away, away, path) : away;
}

/** Darts aside from a shot that would hit. It then has to rest, which is the time to shoot it. */
export function dodgeIfThreatened(
  world: World,
  entity: Entity,
  { haste, restTicks }: { haste: number; restTicks: number },
  shots: Uint32Array,
): void {
  const { Mind } = world.components;
  if (world.tick < Mind.alertTick[entity]) return;
  const shot = shots.find((candidate) => wouldHit(world, candidate, entity, FORESIGHT));
  if (shot === undefined) return;
  const direction = wayOut(world, shot, entity);
  Mind.orders[entity].unshift({ type: 'dodge', direction, haste, untilTick: world.tick + DODGE_TICKS });
  Mind.alertTick[entity] = world.tick + restTicks;
  world.events.push({ type: 'dodged', ...subject(world, entity) });
}
