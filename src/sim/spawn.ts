import { addComponent, addEntity, removeEntity } from 'bitecs';
import type { Archetype } from '../../components/archetype';
import { type Entity, NOBODY } from '../../components/identity';
import { quat, type ReadonlyQuat, UNTURNED } from '../math/rotation';
import { scatter } from '../math/scatter';
import { ORIGIN, type ReadonlyVec3, vec3 } from '../math/vector';
import type { World } from './world';

const NO_SUPPLIES = Object.freeze({});

export interface Placement {
  at: ReadonlyVec3;
  facing?: ReadonlyQuat;
  velocity?: ReadonlyVec3;
}

/** Puts an entity somewhere at once, with no sweep from where it was. */
export function place(
  world: World,
  entity: Entity,
  { at, facing = UNTURNED, velocity = ORIGIN }: Placement,
): void {
  const { Pose, PreviousPose, Motion, LooseBox } = world.components;
  for (const pose of [Pose, PreviousPose]) {
    vec3.copy(pose.position[entity], at);
    quat.copy(pose.rotation[entity], facing);
  }
  vec3.copy(Motion.velocity[entity], velocity);
  LooseBox.stirredTick[entity] = world.tick;
}

/** Ids are reused with their old data still in the stores, so this sets every field. */
export function spawn(
  world: World,
  archetype: Archetype,
  placement: Placement & { health?: number; spin?: ReadonlyVec3 },
): Entity {
  const {
    Identity,
    Pose,
    PreviousPose,
    Motion,
    Intent,
    Turret,
    Flier,
    Walker,
    Flocker,
    Ballistic,
    LooseBox,
    Toucher,
    Obstacle,
    Spin,
    Health,
    Lives,
    Harmful,
    Gun,
    Launcher,
    Stock,
    Homing,
    Explosive,
    Mind,
    Lifetime,
  } = world.components;
  const entity = addEntity(world);
  if (entity >= world.capacity)
    throw new Error(`No room for another ${archetype.name} among ${world.capacity}`);
  const give = (component: object, wanted: unknown) => wanted && addComponent(world, entity, component);

  give(Identity, true);
  Identity.archetype[entity] = archetype;
  Identity.radius[entity] = archetype.radius;
  Identity.serial[entity] = ++world.spawned;
  Identity.spawnTick[entity] = world.tick;

  give(Pose, true);
  give(PreviousPose, true);
  give(Motion, archetype.atWall);
  place(world, entity, placement);

  give(Spin, placement.spin);
  vec3.copy(Spin.rate[entity], placement.spin ?? ORIGIN);

  const motor = archetype.motor?.kind;
  give(Intent, motor === 'fly' || motor === 'walk' || motor === 'turret' || archetype.weapon);
  vec3.zero(Intent.thrust[entity]);
  vec3.zero(Intent.turn[entity]);
  Intent.firing[entity] = 0;
  Intent.launching[entity] = 0;
  Intent.jumping[entity] = 0;

  give(Turret, motor === 'turret');
  give(Flier, motor === 'fly');
  Flier.snaredUntilTick[entity] = 0;

  give(Walker, motor === 'walk');
  Walker.isGrounded[entity] = 0;
  Walker.steps[entity] = 0;

  give(Flocker, motor === 'flock');
  Flocker.panic[entity] = 0;
  Flocker.wingPhase[entity] = scatter(world.spawned);
  Flocker.bank[entity] = 0;
  vec3.zero(Flocker.steering[entity]);

  give(Ballistic, motor === 'ballistic');
  Ballistic.hasSplashed[entity] = 0;
  give(LooseBox, motor === 'ballistic' && archetype.box);

  give(Toucher, archetype.mass || archetype.harm || archetype.gift || archetype.lives);
  give(Obstacle, archetype.mass === Infinity);

  give(Health, archetype.health);
  Health.full[entity] = placement.health ?? archetype.health ?? 0;
  Health.left[entity] = Health.full[entity];
  Health.safeUntilTick[entity] = 0;

  give(Lives, archetype.lives);
  Lives.left[entity] = archetype.lives ?? 0;
  Lives.lostTick[entity] = 0;

  give(Harmful, archetype.harm);
  Harmful.readyTick[entity] = 0;

  give(Gun, archetype.weapon);
  Gun.readyTick[entity] = 0;
  Gun.power[entity] = 1;
  Gun.choice[entity] = 0;
  Gun.heat[entity] = 0;
  Gun.jammed[entity] = 0;

  give(Launcher, archetype.missiles);
  Launcher.readyTick[entity] = 0;
  Launcher.choice[entity] = 0;

  give(Stock, archetype.stock);
  Stock.supplies[entity] = archetype.stock ? { ...archetype.stock.start } : NO_SUPPLIES;

  give(Homing, archetype.homing);
  give(Explosive, archetype.blast);

  give(Mind, archetype.behaviour);
  Mind.orders[entity] = [];
  Mind.squad[entity] = world.spawned;
  Mind.opponent[entity] = NOBODY;
  Mind.alertTick[entity] = 0;

  give(Lifetime, archetype.lifeTicks);
  Lifetime.ticksLeft[entity] = archetype.lifeTicks ?? 0;
  return entity;
}

/** Marks an entity for removal at the end of the tick. */
export function doom(world: World, entity: Entity): void {
  addComponent(world, entity, world.components.Doomed);
}

export function despawn(world: World, entity: Entity): void {
  world.components.Identity.serial[entity] = 0;
  removeEntity(world, entity);
}
