import type { Gift } from '../components/archetype';
import type { Entity } from '../components/identity';
import { chance } from '../src/math/random';
import { archetypeOf, subject } from '../src/sim/entities';
import { doom, spawn } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { forEachTouch } from './contacts';
import { stockUp } from './supplies';

const MOST_LIVES = 99;

/** Tells whether there was room for any of it. */
export function receive(
  world: World,
  entity: Entity,
  { lives = 0, power = 0, health = 0, supplies }: Gift,
): boolean {
  const { Lives, Gun, Health } = world.components;
  const mostPower = archetypeOf(world, entity).weapon?.shots.length ?? 1;
  const total = () => Lives.left[entity] + Gun.power[entity] + Health.left[entity];
  const before = total();
  Lives.left[entity] = Math.min(MOST_LIVES, Lives.left[entity] + lives);
  Gun.power[entity] = Math.min(mostPower, Gun.power[entity] + power);
  Health.left[entity] = Math.min(Health.full[entity], Health.left[entity] + health);
  return stockUp(world, entity, supplies) || total() > before;
}

/** Gives the player a pickup. One that is of no use and worth no points is left for later. */
function collect(world: World, pickup: Entity, collector: Entity): void {
  const { gift, points } = archetypeOf(world, pickup);
  if (!gift || collector !== world.player) return;
  if (!receive(world, collector, gift) && !points) return;
  world.events.push({ type: 'collected', ...subject(world, pickup) });
  doom(world, pickup);
}

/** Gives the player whatever they flew through. */
export function collectPickups(world: World): void {
  forEachTouch(world, collect);
}

/** Leaves a pickup where some of the killed were. */
export function dropPickups(world: World): void {
  for (const { type, archetype, at } of world.events) {
    const { drop } = archetype;
    if (type === 'killed' && drop && chance(world.random, drop.chance)) spawn(world, drop.archetype, { at });
  }
}
