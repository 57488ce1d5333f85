import { hasComponent } from 'bitecs';
import type { Archetype } from '../../../../components/archetype';
import { type Entity, NOBODY } from '../../../../components/identity';
import { coreKindOf } from '../../../formats/mine/mine';
import type { MineObject } from '../../../formats/mine/schema';
import { lookAlong, rotation } from '../../../math/rotation';
import { vec3, vector } from '../../../math/vector';
import { archetypeOf, cue, referenceTo, resolve } from '../../../sim/entities';
import { type Placement, spawn } from '../../../sim/spawn';
import { PICKUPS } from '../pickups';
import { ROBOTS, reactor, wallSwitch } from '../robots';
import type { MineWorld } from '../state';

export const KINDS: Partial<Record<MineObject['kind'], Archetype>> = { ...ROBOTS, ...PICKUPS, reactor };

export function placementOf({ at, facing, up }: MineObject): Placement {
  const isFacing = facing.some((part) => part !== 0);
  return { at, facing: isFacing ? lookAlong(rotation(), facing, up) : rotation() };
}

/** Its target stands clear of the wall, or a glancing shot would strike the wall first. */
export function mountSwitch(world: MineWorld, { at, facing }: Pick<MineObject, 'at' | 'facing'>): Entity {
  const target = vec3.scaleAndAdd(vector(), at, vec3.normalize(vector(), facing), wallSwitch.radius / 2);
  return spawn(world, wallSwitch, { at: target });
}

/** Brings in the mine's objects that belong to an ambush, or those that belong to none. */
export function bringIn(world: MineWorld, ambush?: string): Entity[] {
  return world.level.works.mine.objects.flatMap((object, index) => {
    const archetype = KINDS[object.kind];
    if (!archetype || object.ambush !== ambush || world.state.objects[index] !== NOBODY) return [];
    const entity = spawn(world, archetype, placementOf(object));
    world.state.objects[index] = referenceTo(world, entity);
    return [entity];
  });
}

/** Announces a newcomer, and sends it to the player's cube. */
export function sendAfterPlayer(world: MineWorld, entity: Entity): void {
  const { Mind, Pose } = world.components;
  cue(world, 'arrived', entity);
  if (!hasComponent(world, entity, Mind)) return;
  Mind.orders[entity].push({
    type: 'travel',
    cell: world.level.cells.cellAt(Pose.position[world.player]),
    untilTick: Infinity,
  });
}

/** The first of a kind among the mine's own objects that is still there. */
export function survivorOf(world: MineWorld, archetype: Archetype): Entity {
  for (const reference of world.state.objects) {
    const entity = resolve(world, reference);
    if (entity !== NOBODY && archetypeOf(world, entity) === archetype) return entity;
  }
  return NOBODY;
}

/** Whether the exit is still barred: by the reactor, or in a mine with none, by a foreman. */
export function isCoreIntact(world: MineWorld): boolean {
  const core = coreOf(world);
  return core !== undefined && world.state.meltdownTick === Infinity && survivorOf(world, core) !== NOBODY;
}

export function coreOf({ level }: MineWorld): Archetype | undefined {
  const kind = coreKindOf(level.works.mine);
  return kind && KINDS[kind];
}

/** Leaves what each destroyed robot was carrying. */
export function dropCargo(world: MineWorld): void {
  for (const { type, entity, at } of world.events) {
    if (type !== 'killed') continue;
    const index = world.state.objects.indexOf(referenceTo(world, entity));
    const cargo = world.level.works.mine.objects[index]?.carries;
    if (cargo) world.state.objects[index] = referenceTo(world, spawn(world, PICKUPS[cargo], { at }));
  }
}
