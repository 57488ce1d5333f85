import type { Archetype, Weapon } from '../components/archetype';
import { type Entity, NOBODY } from '../components/identity';
import { LAST_WEAPON_BUTTON, NEXT_WEAPON_BUTTON, WEAPON_BUTTONS } from '../src/sim/command';
import { archetypeOf, subject } from '../src/sim/entities';
import type { World } from '../src/sim/world';
import { amountOf } from './supplies';

const CHOOSING_BUTTONS = WEAPON_BUTTONS.reduce(
  (all, button) => all | button,
  NEXT_WEAPON_BUTTON | LAST_WEAPON_BUTTON,
);

/** The weapon in an entity's hands. */
export function weaponOf(world: World, entity: Entity): Weapon | undefined {
  const { weapon, otherWeapons } = archetypeOf(world, entity);
  const choice = world.components.Gun.choice[entity];
  return choice === 0 ? weapon : otherWeapons?.[choice - 1];
}

/** What its second trigger fires. */
export function missileOf(world: World, entity: Entity): Weapon | undefined {
  return archetypeOf(world, entity).missiles?.[world.components.Launcher.choice[entity]];
}

export function gunsOf({ weapon, otherWeapons = [] }: Archetype): Weapon[] {
  return weapon ? [weapon, ...otherWeapons] : [];
}

export function owns(world: World, entity: Entity, { needs }: Weapon): boolean {
  return needs === undefined || amountOf(world, entity, needs) > 0;
}

/** Takes up one of a rack by its place, or else the next that is owned in the direction of `step`. */
function choose(
  world: World,
  rack: readonly Weapon[],
  choice: Uint8Array,
  named: number,
  step: number,
): void {
  const { player } = world;
  const inTurn = rack.map((_, index) => (choice[player] + (index + 1) * step + rack.length) % rack.length);
  const wanted = (named in rack ? [named] : inTurn).find((place) => owns(world, player, rack[place]));
  if (wanted === undefined || wanted === choice[player]) return;
  choice[player] = wanted;
  world.events.push({ type: 'rearmed', ...subject(world, player) });
}

/**
 * Puts the weapon that the player asked for in their hands. A reload under way still has to finish.
 * Missiles take the numbers after the guns, and the button for the last weapon.
 */
export function changeWeapon(world: World): void {
  const { player, command } = world;
  if (player === NOBODY || !(command.buttons & CHOOSING_BUTTONS)) return;
  const { Gun, Launcher } = world.components;
  const archetype = archetypeOf(world, player);
  const guns = gunsOf(archetype);
  const next = Math.sign(command.buttons & NEXT_WEAPON_BUTTON);
  const last = Math.sign(command.buttons & LAST_WEAPON_BUTTON);
  const named = WEAPON_BUTTONS.findIndex((button) => command.buttons & button);
  choose(world, guns, Gun.choice, named, archetype.missiles ? next : next - last);
  choose(world, archetype.missiles ?? [], Launcher.choice, named - guns.length, last);
}
