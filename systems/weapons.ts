import { addComponent } from 'bitecs';
import type { Archetype, Weapon } from '../components/archetype';
import type { Entity } from '../components/identity';
import { forwardOf, lookAlong, rotation } from '../src/math/rotation';
import { cos } from '../src/math/trig';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed, referenceTo, subject } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { spawn } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { leadPoint } from '../src/space/spheres';

const forward = vector();
const aim = vector();
const toward = vector();
const velocity = vector();
const facing = rotation();

export function shotsInFlight(world: World, shooter: Entity): number {
  const { Shot } = world.components;
  const owner = referenceTo(world, shooter);
  return select(world, [Shot]).reduce((count, shot) => count + (Shot.owner[shot] === owner ? 1 : 0), 0);
}

/** A shot starts at the shooter's centre, so that a gun held against a wall cannot fire through it. */
export function launch(
  world: World,
  shooter: Entity,
  shot: Archetype,
  direction: ReadonlyVec3,
  speed: number,
): void {
  const { Pose, Shot } = world.components;
  const entity = spawn(world, shot, {
    at: Pose.position[shooter],
    facing: lookAlong(facing, direction),
    velocity: vec3.scale(velocity, direction, speed),
  });
  addComponent(world, entity, Shot);
  Shot.owner[entity] = referenceTo(world, shooter);
  world.events.push({ type: 'fired', ...subject(world, entity) });
}

/** Straight ahead, or at the vulnerable opponent nearest to that within the weapon's assist. */
function assistedAim(out: Vec3, world: World, shooter: Entity, { aimAssist, shotSpeed }: Weapon): Vec3 {
  const { Pose, Motion, Health } = world.components;
  const from = Pose.position[shooter];
  vec3.copy(out, forwardOf(forward, Pose.rotation[shooter]));
  if (!aimAssist) return out;

  let bestAlignment = cos(aimAssist);
  for (const target of selectAwake(world, [Health])) {
    if (!areOpposed(archetypeOf(world, shooter), archetypeOf(world, target))) continue;
    if (world.tick < Health.safeUntilTick[target]) continue;
    const alignment = vec3.dot(forward, directionTo(toward, from, Pose.position[target]));
    if (alignment <= bestAlignment) continue;
    bestAlignment = alignment;
    directionTo(out, from, leadPoint(out, from, shotSpeed, Pose.position[target], Motion.velocity[target]));
  }
  return out;
}

/** Fires each loaded gun whose trigger is held. */
export function fireWeapons(world: World): void {
  const { Gun, Intent } = world.components;
  for (const entity of selectAwake(world, [Gun])) {
    const { weapon } = archetypeOf(world, entity);
    if (!weapon || !Intent.firing[entity] || world.tick < Gun.readyTick[entity]) continue;
    if (weapon.mostInFlight && shotsInFlight(world, entity) >= weapon.mostInFlight) continue;
    Gun.readyTick[entity] = world.tick + weapon.reloadTicks;
    const shot = weapon.shots[Gun.power[entity] - 1];
    launch(world, entity, shot, assistedAim(aim, world, entity, weapon), weapon.shotSpeed);
  }
}
