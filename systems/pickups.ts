import type { Gift } from '../components/archetype';
import type { Entity } from '../components/identity';
import { chance } from '../src/math/random';
import { archetypeOf, subject } from '../src/sim/entities';
import { doom, spawn } from '../src/sim/spawn';
import type { World } from '../src/sim/world';
import { forEachTouch } from './contacts';

const MOST_LIVES = 99;

export function receive(world: World, entity: Entity, { lives = 0, power = 0 }: Gift): void {
  const { Lives, Gun } = world.components;
  const mostPower = archetypeOf(world, entity).weapon?.shots.length ?? 1;
  Lives.left[entity] = Math.min(MOST_LIVES, Lives.left[entity] + lives);
  Gun.power[entity] = Math.min(mostPower, Gun.power[entity] + power);
}

function collect(world: World, pickup: Entity, collector: Entity): void {
  const { gift } = archetypeOf(world, pickup);
  if (!gift || collector !== world.player) return;
  receive(world, collector, gift);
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
