// What two kinds of thing do to each other when they meet.

import type { Archetype } from '../components/archetype';
import { areOpposed } from '../src/sim/entities';

export function canHarm(attacker: Archetype, victim: Archetype): boolean {
  return Boolean(attacker.harm && victim.health) && areOpposed(attacker, victim);
}

/** It takes up room. A shot does not, even with mass. */
function isSolid({ mass, atWall }: Archetype): boolean {
  return Boolean(mass) && atWall !== 'stop';
}

export function isMovable({ mass, atWall }: Archetype): boolean {
  return Boolean(atWall) && mass !== Infinity;
}

export function pushEachOther(one: Archetype, other: Archetype): boolean {
  return isSolid(one) && isSolid(other) && (isMovable(one) || isMovable(other));
}

/** A shot with mass ends at anything solid but its own side, from whose midst it was fired. */
export function knocks(shot: Archetype, other: Archetype): boolean {
  return Boolean(shot.mass) && shot.atWall === 'stop' && isSolid(other) && shot.side !== other.side;
}

function actsOn(one: Archetype, other: Archetype): boolean {
  return Boolean(one.gift && other.lives) || canHarm(one, other) || knocks(one, other);
}

export function haveDealings(one: Archetype, other: Archetype): boolean {
  return pushEachOther(one, other) || actsOn(one, other) || actsOn(other, one);
}
