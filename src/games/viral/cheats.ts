import { receive } from '../../../systems/pickups';
import { pick } from '../../math/random';
import type { Cheat } from '../../sim/game';
import { place } from '../../sim/spawn';
import { ENEMIES, tCell } from './archetypes';
import { settingOutFrom } from './bearings';
import { CLUSTER_SIZE, spawnSquad } from './rules/spawning';
import type { ViralWorld } from './state';

function warpToHeart(world: ViralWorld): void {
  const { route, valveIndex } = world.level.chart;
  place(world, world.player, settingOutFrom(world, route[Math.min(valveIndex, route.length - 1)]));
}

export const cheats: readonly Cheat<ViralWorld>[] = [
  { key: 'h', label: 'warp to the heart', apply: warpToHeart },
  { key: 'a', label: 'extra life', apply: (world) => receive(world, world.player, { lives: 1 }) },
  { key: 'p', label: 'more power', apply: (world) => receive(world, world.player, { power: 1 }) },
  { key: 'g', label: 'spawn an enemy', apply: (world) => spawnSquad(world, pick(world.random, ENEMIES), 1) },
  { key: 'c', label: 'spawn T-cells', apply: (world) => spawnSquad(world, tCell, CLUSTER_SIZE) },
];
