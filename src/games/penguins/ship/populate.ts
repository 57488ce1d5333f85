import { NOBODY } from '../../../../components/identity';
import { referenceTo } from '../../../sim/entities';
import type { Setup } from '../../../sim/setup';
import { spawn } from '../../../sim/spawn';
import { createWorld } from '../../../sim/world';
import { addPlayer, sharedState } from '../player';
import type { ShipState, ShipWorld } from '../state';
import { cage, captive, crate, hatch, items, penguin, rescuer } from './archetypes';
import { enteringRoom, facingSide } from './bearings';
import { generateShip } from './generate';
import { levelOf } from './level';
import { atHeight, NO_ROOM, type Room, type ShipPlan, spotIn, turned, WALL_REACH } from './plan';
import { armNearbyRooms } from './rules/turrets';

const CAPACITY = 1024;
/** Units: the height at which items float, and the gap that keeps a thing out of what it rests against. */
const ITEM_HEIGHT = 1;
const HAIR = 0.01;

function fill(world: ShipWorld, room: Room): void {
  const facing = facingSide(room.doors.findIndex((beyond) => beyond !== NO_ROOM));
  for (const { kind, at } of room.items) spawn(world, items[kind], { at: atHeight(at, ITEM_HEIGHT) });
  for (const { at, stacked } of room.crates) {
    for (let under = 0; under < stacked; under++)
      spawn(world, crate, { at: atHeight(at, (2 * under + 1) * (crate.box[1] + HAIR)) });
  }
  if (room.role !== 'prison') return;
  spawn(world, cage, { at: atHeight(spotIn(room), cage.box[1]), facing });
  spawn(world, captive, { at: atHeight(spotIn(room), penguin.motor.height), facing });
}

export function populateShip({ seed, difficulty }: Setup, plan: ShipPlan = generateShip(seed)): ShipWorld {
  const state: ShipState = {
    ...sharedState(difficulty, []),
    stage: 'ship',
    room: 0,
    seen: plan.rooms.map((_, room) => room === 0),
    armed: plan.rooms.map(() => false),
    followers: [],
    hatch: NOBODY,
    inReach: NOBODY,
    hurtTick: 0,
  };
  const world: ShipWorld = createWorld({ level: levelOf(plan), state, seed, capacity: CAPACITY });
  addPlayer(world, rescuer, enteringRoom(world, 0));
  for (const room of plan.rooms) fill(world, room);
  armNearbyRooms(world);

  const { room, side } = plan.exit;
  const at = atHeight(spotIn(plan.rooms[room], turned([0, WALL_REACH - HAIR], side)), hatch.radius);
  state.hatch = referenceTo(world, spawn(world, hatch, { at, facing: facingSide(side + 2) }));
  return world;
}
