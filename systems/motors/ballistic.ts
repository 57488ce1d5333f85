import { addComponent, removeComponent } from 'bitecs';
import type { Entity } from '../../components/identity';
import { type ReadonlyVec3, vec3 } from '../../src/math/vector';
import { archetypeOf, radiusOf, subject } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';

/** The shares that a bounce leaves: of the speed into the slope, and of the spin and the speed along it. */
const KEPT_BY_BOUNCE = { into: 0.45, along: 0.7 };
/** Units a second. After a slower bounce it lies still. */
const LEAST_REBOUND = 1;
/** The share of its speed that a splash leaves. */
const KEPT_BY_SPLASH = 0.25;
/** Units a second, each second, for each unit that it is off the surface. */
const BUOYANCY = 14;
/** The share of its speed and spin that water takes each second. */
const WATER_DRAG = 3;
/** It has stopped bobbing within this many units of the surface, and under this many units a second. */
const CALM = 0.05;

function slow(world: World, entity: Entity, kept: number): void {
  const { Motion, Spin } = world.components;
  vec3.scale(Motion.velocity[entity], Motion.velocity[entity], kept);
  vec3.scale(Spin.rate[entity], Spin.rate[entity], kept);
}

function comeToRest(world: World, entity: Entity): void {
  slow(world, entity, 0);
  removeComponent(world, entity, world.components.Spin);
  addComponent(world, entity, world.components.Resting);
}

/** Rebounds from a wall. What is left too slow rests there, unless it is about to fall or float away. */
export function bounce(world: World, entity: Entity, normal: ReadonlyVec3): void {
  const { Motion, Pose } = world.components;
  const velocity = Motion.velocity[entity];
  const into = Math.max(0, -vec3.dot(velocity, normal));
  slow(world, entity, KEPT_BY_BOUNCE.along);
  vec3.scaleAndAdd(velocity, velocity, normal, into * (KEPT_BY_BOUNCE.along + KEPT_BY_BOUNCE.into));

  const isSunk = Pose.position[entity][1] < (world.level.land?.waterLevel ?? -Infinity);
  if (normal[1] > 0 && !isSunk && vec3.length(velocity) < LEAST_REBOUND) comeToRest(world, entity);
}

function float(world: World, entity: Entity, waterLevel: number): void {
  const { Ballistic, Motion, Pose } = world.components;
  if (!Ballistic.hasSplashed[entity]) {
    Ballistic.hasSplashed[entity] = 1;
    const splasher = subject(world, entity);
    splasher.at[1] = waterLevel;
    world.events.push({ type: 'splashed', ...splasher });
    slow(world, entity, KEPT_BY_SPLASH);
  }
  const depth = waterLevel - Pose.position[entity][1];
  Motion.velocity[entity][1] += BUOYANCY * depth * TICK_SECONDS;
  slow(world, entity, 1 - WATER_DRAG * TICK_SECONDS);
  if (Math.abs(depth) < CALM && vec3.length(Motion.velocity[entity]) < CALM) comeToRest(world, entity);
}

/** Pulls each ballistic thing down through the air, or buoys it in water. */
export function fall(world: World): void {
  const { Ballistic, Resting, Motion, Pose } = world.components;
  const { land } = world.level;
  for (const entity of selectAwake(world, [Ballistic], [Resting])) {
    const { motor } = archetypeOf(world, entity);
    if (motor?.kind !== 'ballistic') continue;
    const at = Pose.position[entity];
    if (
      land &&
      at[1] - radiusOf(world, entity) < land.waterLevel &&
      land.heightAt(at[0], at[2]) < land.waterLevel
    ) {
      float(world, entity, land.waterLevel);
    } else Motion.velocity[entity][1] -= motor.gravity * TICK_SECONDS;
  }
}
