import type { Supplies } from '../components/archetype';
import type { Entity } from '../components/identity';
import { archetypeOf } from '../src/sim/entities';
import type { World } from '../src/sim/world';

export function amountOf(world: World, entity: Entity, name: string): number {
  return world.components.Stock.supplies[entity][name] ?? 0;
}

export function canAfford(world: World, entity: Entity, cost: Supplies = {}): boolean {
  return Object.entries(cost).every(([name, amount]) => amountOf(world, entity, name) >= amount);
}

/** Takes all of a cost or none of it, and tells which. */
export function spend(world: World, entity: Entity, cost: Supplies = {}): boolean {
  if (!canAfford(world, entity, cost)) return false;
  for (const [name, amount] of Object.entries(cost)) world.components.Stock.supplies[entity][name] -= amount;
  return true;
}

/** Adds as much as there is room for, and tells whether that was any. */
export function stockUp(world: World, entity: Entity, supplies: Supplies = {}): boolean {
  let gained = false;
  for (const [name, amount] of Object.entries(supplies)) {
    const held = amountOf(world, entity, name);
    const most = archetypeOf(world, entity).stock?.most[name] ?? Infinity;
    world.components.Stock.supplies[entity][name] = Math.min(most, held + amount);
    gained ||= held < most;
  }
  return gained;
}
