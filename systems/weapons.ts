import { addComponent } from 'bitecs';
import type { Archetype, Weapon } from '../components/archetype';
import type { Entity } from '../components/identity';
import { forwardOf, lookAlong, rotation } from '../src/math/rotation';
import { atan2, cos } from '../src/math/trig';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed, referenceTo, subject } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { spawn } from '../src/sim/spawn';
import { TICK_SECONDS } from '../src/sim/time';
import type { World } from '../src/sim/world';
import { inSight } from '../src/space/sight';
import { leadPoint } from '../src/space/spheres';
import { weaponOf } from './arsenal';
import { castBeams } from './beams';
import { warmUp } from './heat';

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

/** Whether a shot could reach an opponent, and hurt it. */
function isFairGame(world: World, shooter: Entity, target: Entity, reach: number): boolean {
  const { Pose, Health } = world.components;
  if (!areOpposed(archetypeOf(world, shooter), archetypeOf(world, target))) return false;
  if (world.tick < Health.safeUntilTick[target]) return false;
  const from = Pose.position[shooter];
  return (
    vec3.distance(from, Pose.position[target]) <= reach &&
    inSight(world.level.space, from, Pose.position[target])
  );
}

/** Straight ahead, or so as to meet the nearest opponent that is within the weapon's assist of that. */
function assistedAim(
  out: Vec3,
  world: World,
  shooter: Entity,
  { aimAssist, shotSpeed, shots }: Weapon,
): Vec3 {
  const { Pose, Motion, Health } = world.components;
  const from = Pose.position[shooter];
  vec3.copy(out, forwardOf(forward, Pose.rotation[shooter]));
  if (!aimAssist) return out;

  let nearest = shotSpeed * (shots[0].lifeTicks ?? Infinity) * TICK_SECONDS;
  for (const target of selectAwake(world, [Health])) {
    const at = Pose.position[target];
    const distance = vec3.distance(from, at);
    const slack = aimAssist + atan2(archetypeOf(world, target).radius, distance);
    if (vec3.dot(forward, directionTo(toward, from, at)) < cos(slack)) continue;
    if (!isFairGame(world, shooter, target, nearest)) continue;
    nearest = distance;
    directionTo(out, from, leadPoint(out, from, shotSpeed, at, Motion.velocity[target]));
  }
  return out;
}

/** Fires each loaded gun whose trigger is held. */
export function fireWeapons(world: World): void {
  const { Gun, Intent } = world.components;
  for (const entity of selectAwake(world, [Gun])) {
    const weapon = weaponOf(world, entity);
    if (!weapon || !Intent.firing[entity] || world.tick < Gun.readyTick[entity]) continue;
    if (Gun.jammed[entity]) continue;
    if (weapon.mostInFlight && shotsInFlight(world, entity) >= weapon.mostInFlight) continue;
    Gun.readyTick[entity] = world.tick + weapon.reloadTicks;
    const shot = weapon.shots[Gun.power[entity] - 1];
    assistedAim(aim, world, entity, weapon);
    if (weapon.shotSpeed === Infinity) castBeams(world, entity, weapon, shot, aim);
    else launch(world, entity, shot, aim, weapon.shotSpeed);
    warmUp(world, entity, weapon);
  }
}
