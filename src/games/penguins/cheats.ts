import { receive } from '../../../systems/pickups';
import { pick } from '../../math/random';
import { allOf } from '../../sim/census';
import type { Cheat } from '../../sim/game';
import { place } from '../../sim/spawn';
import { FIGHTERS, RAIDERS } from './dogfight/archetypes';
import { exposeReactor, warpIn } from './dogfight/rules/waves';
import { install } from './player';
import { announce } from './rules/notices';
import { cage, penguin } from './ship/archetypes';
import { enteringRoom } from './ship/bearings';
import { BY_A_BLANK, BY_THE_MIDDLE } from './ship/generate';
import { QUARTERS, spotIn, turned } from './ship/plan';
import { free } from './ship/rules/penguins';
import { raiseTurrets } from './ship/rules/turrets';
import { isOnFoot, type PenguinWorld, type ShipWorld } from './state';
import { UPGRADES } from './upgrades';

const GROUP = 4;
/** Units from the player at which warped penguins land. */
const BESIDE = 2;
const MOST_FIGHTERS = 30;

function warpToExit(world: ShipWorld): void {
  for (const shut of allOf(world, [cage])) free(world, shut);
  const arrival = enteringRoom(world, world.level.plan.exit.room);
  place(world, world.player, arrival);
  const [x, , z] = arrival.at;
  for (const [turns, follower] of allOf(world, [penguin]).entries()) {
    const [aside, along] = turned([0, BESIDE], turns);
    place(world, follower, { ...arrival, at: [x + aside, penguin.motor.height, z + along] });
  }
}

function fitNextUpgrade(world: PenguinWorld): void {
  const next = UPGRADES.find(
    ({ name, carries }) => !world.state.upgrades.includes(name) && (carries || isOnFoot(world)),
  );
  if (!next) return;
  install(world, next.name);
  announce(world, 'crafted', world.player, next.name);
}

function addEnemies(world: PenguinWorld, count: number): void {
  if (isOnFoot(world)) {
    const room = world.level.plan.rooms[world.state.room];
    const spots = [BY_THE_MIDDLE, BY_A_BLANK].flatMap((spot) =>
      QUARTERS.map((turns) => spotIn(room, turned(spot, turns))),
    );
    raiseTurrets(world, spots, count);
  } else if (allOf(world, FIGHTERS).length < MOST_FIGHTERS) {
    warpIn(
      world,
      Array.from({ length: count }, () => pick(world.random, RAIDERS)),
    );
  }
}

export const cheats: readonly Cheat<PenguinWorld>[] = [
  {
    key: 'h',
    label: 'warp to the finale',
    apply: (world) => (isOnFoot(world) ? warpToExit(world) : exposeReactor(world)),
  },
  { key: 'l', label: 'extra life', apply: (world) => receive(world, world.player, { lives: 1 }) },
  { key: 'u', label: 'next upgrade', apply: fitNextUpgrade },
  { key: 'g', label: 'spawn an enemy', apply: (world) => addEnemies(world, 1) },
  { key: 'c', label: 'spawn a group', apply: (world) => addEnemies(world, GROUP) },
];
