import type { Archetype, Weapon } from '../components/archetype';
import { type Entity, NOBODY } from '../components/identity';
import { copyOf, type ReadonlyVec3, vec3, vector } from '../src/math/vector';
import { archetypeOf, radiusOf, subject } from '../src/sim/entities';
import { selectAwake } from '../src/sim/select';
import type { World } from '../src/sim/world';
import { createHit } from '../src/space/space';
import { timeToReach } from '../src/space/spheres';
import { ONE_TRUE_SHOT, stray } from './aiming';
import { canHarm } from './dealings';

/** Units within which a ray with no range of its own looks for walls. */
const FARTHEST_WALL = 10_000;
/** A direction strayed by a slope of `s` leans by no more than this many times `s`. */
const LEAN_MARGIN = 1.2;

const hit = createHit();
const direction = vector();

/** The opponents that any ray within a cone could touch, so that a crowd is sifted once for all the rays. */
function opponentsInCone(
  world: World,
  origin: ReadonlyVec3,
  aim: ReadonlyVec3,
  slope: number,
  shot: Archetype,
): Entity[] {
  const { flat } = world.components.Pose.position;
  const found: Entity[] = [];
  for (const entity of selectAwake(world, [world.components.Health])) {
    const x = flat[3 * entity] - origin[0];
    const y = flat[3 * entity + 1] - origin[1];
    const z = flat[3 * entity + 2] - origin[2];
    const along = Math.max(0, x * aim[0] + y * aim[1] + z * aim[2]);
    const victim = archetypeOf(world, entity);
    const room = LEAN_MARGIN * (along * slope + (victim.shapeReach ?? radiusOf(world, entity)) + shot.radius);
    if (x * x + y * y + z * z - along * along <= room * room && canHarm(shot, victim)) found.push(entity);
  }
  return found;
}

/** A thick ray meets a thing's sphere, and one with no thickness its true shape. */
function distanceTo(world: World, target: Entity, origin: ReadonlyVec3, shot: Archetype): number {
  const { radius, shapeReach } = archetypeOf(world, target);
  if (shapeReach && shot.radius === 0 && world.level.rayHitsShape)
    return world.level.rayHitsShape(target, origin, direction);
  return timeToReach(origin, direction, world.components.Pose.position[target], radius + shot.radius);
}

/** Fires a weapon's rays, which strike at once whatever they touch short of a wall. */
export function castBeams(
  world: World,
  shooter: Entity,
  weapon: Weapon,
  shot: Archetype,
  aim: ReadonlyVec3,
): void {
  const { count, angle, range = Infinity } = weapon.scatter ?? ONE_TRUE_SHOT;
  const origin = world.components.Pose.position[shooter];
  const candidates = opponentsInCone(world, origin, aim, angle, shot);

  function strike(target: Entity, distance: number): void {
    const from = vec3.scaleAndAdd(vector(), origin, direction, distance);
    world.blows.push({ target, damage: shot.harm?.damage ?? 0, cause: shot.name, from, by: shot.side });
  }

  for (let ray = 0; ray < count; ray++) {
    stray(direction, world, aim, angle);
    const blocked = world.level.space.ray(origin, direction, Math.min(range, FARTHEST_WALL), hit);
    let length = blocked ? hit.distance : range;
    let first: Entity = NOBODY;
    for (const target of candidates) {
      const distance = distanceTo(world, target, origin, shot);
      if (distance >= length) continue;
      if (!weapon.stops) strike(target, distance);
      else [first, length] = [target, distance];
    }
    if (first !== NOBODY) strike(first, length);
    world.events.push({
      type: 'beamed',
      ...subject(world, shooter),
      shot,
      direction: copyOf(direction),
      length,
    });
  }
}
