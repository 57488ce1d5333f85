import { addComponent } from 'bitecs';
import type { Archetype, Weapon } from '../components/archetype';
import type { Entity } from '../components/identity';
import { lookAlong, rotation } from '../src/math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../src/math/vector';
import { referenceTo, subject } from '../src/sim/entities';
import { select, selectAwake } from '../src/sim/select';
import { spawn } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { assistedAim, ONE_TRUE_SHOT, stray } from './aiming';
import { missileOf, weaponOf } from './arsenal';
import { castBeams } from './beams';
import { warmUp } from './heat';
import { spend } from './supplies';

const aim = vector();
const strayed = vector();
const velocity = vector();
const facing = rotation();

function shotsInFlight(world: World, shooter: Entity): number {
  const { Shot } = world.components;
  const owner = referenceTo(world, shooter);
  let count = 0;
  for (const shot of select(world, [Shot])) if (Shot.owner[shot] === owner) count += 1;
  return count;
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

/** Fires a weapon once if its cost can be met, and tells whether it could. */
export function pullTrigger(world: World, shooter: Entity, weapon: Weapon): boolean {
  if (!spend(world, shooter, weapon.cost)) {
    world.events.push({ type: 'ranDry', ...subject(world, shooter) });
    return false;
  }
  const shot = weapon.shots[Math.min(world.components.Gun.power[shooter], weapon.shots.length) - 1];
  assistedAim(aim, world, shooter, weapon);
  if (weapon.shotSpeed === Infinity) castBeams(world, shooter, weapon, shot, aim);
  else {
    const { count, angle } = weapon.scatter ?? ONE_TRUE_SHOT;
    for (let fired = 0; fired < count; fired++)
      launch(world, shooter, shot, stray(strayed, world, aim, angle), weapon.shotSpeed);
  }
  return true;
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
    if (pullTrigger(world, entity, weapon)) warmUp(world, entity, weapon);
  }
}

/** Fires each loaded missile whose trigger is held. */
export function launchMissiles(world: World): void {
  const { Launcher, Intent } = world.components;
  for (const entity of selectAwake(world, [Launcher])) {
    const missile = missileOf(world, entity);
    if (!missile || !Intent.launching[entity] || world.tick < Launcher.readyTick[entity]) continue;
    Launcher.readyTick[entity] = world.tick + missile.reloadTicks;
    pullTrigger(world, entity, missile);
  }
}
