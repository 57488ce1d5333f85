import { addComponent, hasComponent, removeComponent } from 'bitecs';
import type { Side } from '../components/archetype';
import type { Entity } from '../components/identity';
import { copyOf, vec3, vector } from '../src/math/vector';
import { archetypeOf, isAsleep, subject } from '../src/sim/entities';
import type { WallHit } from '../src/sim/events';
import { doom } from '../src/sim/spawn';
import { ticksIn } from '../src/sim/time';
import type { Blow, World } from '../src/sim/world';
import { forEachTouch } from './contacts';
import { canHarm } from './dealings';

export const ABSENT_TICKS = ticksIn(1.5);

/** Removes a shot or a trap, which harms nothing more on its way out. */
export function useUp(world: World, entity: Entity): void {
  world.components.Harmful.readyTick[entity] = Infinity;
  doom(world, entity);
}

function strike(world: World, attacker: Entity, target: Entity): void {
  const { Harmful, PreviousPose } = world.components;
  const archetype = archetypeOf(world, attacker);
  if (!archetype.harm || !canHarm(archetype, archetypeOf(world, target))) return;
  if (world.tick < Harmful.readyTick[attacker]) return;

  const { damage, snareTicks, everyTicks } = archetype.harm;
  world.blows.push({
    target,
    damage,
    snareTicks,
    cause: archetype.name,
    by: archetype.side,
    from: copyOf(PreviousPose.position[attacker]),
  });
  if (everyTicks) Harmful.readyTick[attacker] = world.tick + everyTicks;
  else useUp(world, attacker);
}

/** Makes a blow of each touch between opponents. */
export function harmOnTouch(world: World): void {
  forEachTouch(world, strike);
}

/** Makes a blow of a wall that something has run into. */
export function harmByWall(
  world: World,
  { entity, at, normal }: WallHit,
  damage: number,
  cause: string,
): void {
  world.blows.push({
    target: entity,
    damage,
    cause,
    from: vec3.subtract(vector(), at, normal),
    by: 'neutral',
  });
}

/** Whatever has lives loses one, and sleeps until its game brings it back. */
function die(world: World, entity: Entity, cause: string, by: Side): void {
  const { Lives, Asleep } = world.components;
  if (!hasComponent(world, entity, Lives)) {
    world.events.push({ type: 'killed', ...subject(world, entity), cause, by });
    doom(world, entity);
    return;
  }
  Lives.left[entity] -= 1;
  Lives.lostTick[entity] = world.tick;
  world.causeOfDeath = cause;
  addComponent(world, entity, Asleep);
  world.events.push({ type: 'lifeLost', ...subject(world, entity), cause });
  if (entity === world.player && Lives.left[entity] === 0) world.outcome = 'lost';
}

/** Whether the player has been gone long enough, after losing a life, for the game to bring them back. */
export function isDueBack(world: World): boolean {
  const gone = world.tick - world.components.Lives.lostTick[world.player];
  return world.outcome === 'running' && isAsleep(world, world.player) && gone >= ABSENT_TICKS;
}

/** Wakes what has lost a life, whole and safe for a while. */
export function revive(world: World, entity: Entity, safeTicks: number): void {
  const { Health, Flier, Asleep } = world.components;
  removeComponent(world, entity, Asleep);
  Health.left[entity] = Health.full[entity];
  Health.safeUntilTick[entity] = world.tick + safeTicks;
  Flier.snaredUntilTick[entity] = 0;
}

/** Deals a blow whatever the target's armour. */
export function wound(world: World, { target, damage, cause, from, snareTicks, by = 'player' }: Blow): void {
  const { Health, Flier } = world.components;
  const dealt = Math.min(damage, Health.left[target]);
  if (dealt <= 0) return;
  Health.left[target] -= dealt;
  world.events.push({ type: 'hurt', ...subject(world, target), damage: dealt, cause, from, by });
  if (Health.left[target] === 0) die(world, target, cause, by);
  else if (snareTicks) {
    Flier.snaredUntilTick[target] = world.tick + snareTicks;
    world.events.push({ type: 'snared', ...subject(world, target) });
  }
}

/** Lands this tick's blows on every target that is not safe. None lands once the game is decided. */
export function landBlows(world: World): void {
  if (world.outcome !== 'running') return;
  for (const blow of world.blows) {
    if (world.tick >= world.components.Health.safeUntilTick[blow.target]) wound(world, blow);
    else world.events.push({ type: 'deflected', ...subject(world, blow.target), from: blow.from });
  }
}
