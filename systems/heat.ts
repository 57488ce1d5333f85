import type { Weapon } from '../components/archetype';
import type { Entity } from '../components/identity';
import { subject } from '../src/sim/entities';
import { select } from '../src/sim/select';
import { TICK_SECONDS } from '../src/sim/time';
import type { World } from '../src/sim/world';
import { weaponOf } from './arsenal';

/** Adds the heat of one shot. */
export function warmUp(world: World, entity: Entity, { heat }: Weapon): void {
  if (!heat) return;
  const { Gun } = world.components;
  Gun.heat[entity] = Math.min(1, Gun.heat[entity] + heat.eachShot);
  if (Gun.heat[entity] < 1) return;
  Gun.jammed[entity] = 1;
  world.events.push({ type: 'overheated', ...subject(world, entity) });
}

/** Lets each gun cool, and frees a jammed one once it is cold. */
export function coolWeapons(world: World): void {
  const { Gun } = world.components;
  for (const entity of select(world, [Gun])) {
    const heat = weaponOf(world, entity)?.heat;
    if (!heat) continue;
    Gun.heat[entity] = Math.max(0, Gun.heat[entity] - heat.lostEachSecond * TICK_SECONDS);
    if (!Gun.jammed[entity] || Gun.heat[entity] > 0) continue;
    Gun.jammed[entity] = 0;
    world.events.push({ type: 'cooled', ...subject(world, entity) });
  }
}
