import type { Archetype } from '../../../../components/archetype';
import type { Entity } from '../../../../components/identity';
import { cellsAround, pointInCell } from '../../../../systems/ai/whereabouts';
import { between, chance, pick, pickWeighted } from '../../../math/random';
import { lookAlong, rotation } from '../../../math/rotation';
import { copyOf, directionTo, vector } from '../../../math/vector';
import { isAsleep, referenceTo } from '../../../sim/entities';
import { select, selectAwake } from '../../../sim/select';
import { doom, spawn } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { aciclovir, antibody, macrophage, neutrophil, tCell } from '../archetypes';
import { playerCell, playerIsInHeart, playerPosition } from '../bearings';
import { journeyLength } from '../chart';
import type { BossPhase, ViralWorld } from '../state';

export const FIRST_CALM = 0.4;
/** Units of route for each spawn that flying brings on, at least, so that a short scan is no stampede. */
const LEAST_SPAWN_GAP = 20;
/** Units along the vessel from the player. */
export const SPAWN_RANGE = [45, 95] as const;
export const CLUSTER_SIZE = 5;
/** How much faster enemies come in the heart, so that the fight builds to its end. */
const HEART_HASTE: Record<BossPhase, number> = { dormant: 1.5, guarded: 1.5, charging: 2.6, bubbled: 3.4 };
/** The share of the usual crowd that the heart holds, where the boss is trouble enough. */
const HEART_CROWD = 0.5;
/** The share of the route from which those in the open come in pairs. */
const PAIRS_FROM = 0.5;
const LURKING_CHANCE = 0.55;
const LURKING_TICKS = ticksIn(120);
const POUNCE = { ticks: ticksIn(5), haste: 1.7 };
/** Past this, the oldest sleeper makes room for each newcomer. */
const MOST_ENEMIES = 120;

/**
 * Each kind first appears at a share of the route, so that they are met one at a time, the easiest to hit first.
 * The heart favours the frail ones, which leave time for the boss.
 */
const ROSTER = [
  { archetype: macrophage, from: 0, inArtery: 4, inHeart: 1 },
  { archetype: antibody, from: 0.03, inArtery: 6, inHeart: 14 },
  { archetype: aciclovir, from: 0.1, inArtery: 5, inHeart: 2 },
  { archetype: neutrophil, from: 0.17, inArtery: 4, inHeart: 1 },
  { archetype: tCell, from: 0.24, inArtery: 4, inHeart: 1 },
];

function spawnInCell(world: ViralWorld, archetype: Archetype, cell: number): Entity {
  const { Mind, Doomed } = world.components;
  const enemies = select(world, [Mind], [Doomed]);
  if (enemies.length >= MOST_ENEMIES) {
    const { serial } = world.components.Identity;
    const byAge = [...enemies].sort((a, b) => serial[a] - serial[b]);
    doom(world, byAge.find((enemy) => isAsleep(world, enemy)) ?? byAge[0]);
  }
  const at = pointInCell(world, world.level.cells.graph, cell, archetype.radius);
  return spawn(world, archetype, {
    at,
    facing: lookAlong(rotation(), directionTo(vector(), at, playerPosition(world))),
  });
}

function cellsNearPlayer(world: ViralWorld, { radius }: Archetype): number[] {
  return cellsAround(world, world.level.cells, world.player, SPAWN_RANGE, radius);
}

/** Spawns a squad near the player: in their way, if there is room there. */
export function spawnSquad(world: ViralWorld, archetype: Archetype, size: number): void {
  const { toHeart, depthInBranch } = world.level.chart;
  const near = cellsNearPlayer(world, archetype);
  const here = toHeart[playerCell(world)];
  const open = near.filter((cell) => depthInBranch[cell] <= 0);
  const ahead = open.filter((cell) => toHeart[cell] < here);
  const choice = (playerIsInHeart(world) ? [open, near] : [ahead, open, near]).find(
    (cells) => cells.length > 0,
  );
  if (!choice) return;

  const members = Array.from({ length: size }, () =>
    spawnInCell(world, archetype, pick(world.random, choice)),
  );
  const { squad } = world.components.Mind;
  for (const member of members) squad[member] = squad[members[0]];
}

/** Hides an enemy in a side branch that the player has yet to pass, if one is near. */
function spawnLurker(world: ViralWorld, archetype: Archetype): boolean {
  const { junction, depthInBranch } = world.level.chart;
  const passed = junction[playerCell(world)];
  const nooks = cellsNearPlayer(world, archetype).filter(
    (cell) => depthInBranch[cell] > 0 && junction[cell] >= passed,
  );
  if (nooks.length === 0) return false;

  const { Mind, Pose } = world.components;
  const lurker = spawnInCell(world, archetype, pick(world.random, nooks));
  const target = referenceTo(world, world.player);
  const point = copyOf(Pose.position[lurker]);
  Mind.orders[lurker] = [
    { type: 'lurk', point, target, pounce: POUNCE, untilTick: world.tick + LURKING_TICKS },
  ];
  return true;
}

/** Keeps the immune system coming. New ground stirs it as well as time, so a long fight is no treadmill. */
export function spawnEnemies(world: ViralWorld): void {
  const { state, random } = world;
  if (isAsleep(world, world.player)) return;
  const gained = Math.max(0, state.progress - state.furthest);
  state.furthest += gained;
  const inHeart = playerIsInHeart(world);
  const haste = inHeart ? HEART_HASTE[state.boss.phase] : 1;
  const spawns = Math.min(state.tuning.spawnsAlongRoute, journeyLength(world.level.chart) / LEAST_SPAWN_GAP);
  state.calmLeft -= gained * spawns + (haste * TICK_SECONDS) / state.tuning.spawnSeconds;
  if (state.calmLeft > 0) return;
  state.calmLeft = between(random, 0.6, 1.4);
  const mostAwake = state.tuning.mostAwake * (inHeart ? HEART_CROWD : 1);
  if (selectAwake(world, [world.components.Mind]).length >= mostAwake) return;

  const met = ROSTER.filter(({ from }) => state.progress >= from);
  const { archetype } = pickWeighted(random, met, (kind) => (inHeart ? kind.inHeart : kind.inArtery));
  if (archetype === tCell) spawnSquad(world, tCell, CLUSTER_SIZE);
  else if (!(chance(random, LURKING_CHANCE) && spawnLurker(world, archetype))) {
    spawnSquad(world, archetype, !inHeart && state.progress > PAIRS_FROM ? 2 : 1);
  }
}
