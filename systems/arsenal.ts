import type { Weapon } from '../components/archetype';
import { type Entity, NOBODY } from '../components/identity';
import { LAST_WEAPON_BUTTON, NEXT_WEAPON_BUTTON, WEAPON_BUTTONS } from '../src/sim/command';
import { archetypeOf, subject } from '../src/sim/entities';
import type { World } from '../src/sim/world';

/** The weapon in an entity's hands. */
export function weaponOf(world: World, entity: Entity): Weapon | undefined {
  const { weapon, otherWeapons } = archetypeOf(world, entity);
  const choice = world.components.Gun.choice[entity];
  return choice === 0 ? weapon : otherWeapons?.[choice - 1];
}

/** Puts the weapon that the player asked for in their hands. A reload under way still has to finish. */
export function changeWeapon(world: World): void {
  const { player, command } = world;
  if (player === NOBODY) return;
  const { choice } = world.components.Gun;
  const count = 1 + (archetypeOf(world, player).otherWeapons?.length ?? 0);
  const step =
    Math.sign(command.buttons & NEXT_WEAPON_BUTTON) - Math.sign(command.buttons & LAST_WEAPON_BUTTON);
  const named = WEAPON_BUTTONS.findIndex((button, index) => command.buttons & button && index < count);
  const wanted = named >= 0 ? named : (choice[player] + step + count) % count;
  if (wanted === choice[player]) return;
  choice[player] = wanted;
  world.events.push({ type: 'rearmed', ...subject(world, player) });
}
