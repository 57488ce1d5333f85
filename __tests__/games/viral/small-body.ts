import { game } from '../../../src/games/viral/game';
import { vector } from '../../../src/math/vector';
import { archetypeOf } from '../../../src/sim/entities';
import { select } from '../../../src/sim/select';
import { despawn, place, spawn } from '../../../src/sim/spawn';
import { BLOCK, blockLevel, blocks, positionOf, ticker } from '../../sim/tiny-worlds';

/** Blocks along +Z at which the artery ends, and the middle of the heart lies. */
export const VALVE = 40;
export const HEART = VALVE + 3;
/** Blocks along +Z at which a side branch leaves toward +X. */
export const BRANCHES = [10, 16, 22, 28, 34];

const route = blocks([0, 0, 0], [0, 0, HEART]);
const chamber = blocks([-2, -2, VALVE + 1], [2, 2, HEART + 2]).filter(([x, y, z]) => x || y || z > HEART);
const { walls, graph } = blockLevel([
  ...route,
  ...chamber,
  ...BRANCHES.flatMap((z) => blocks([1, 0, z], [4, 0, z])),
]);

/** A straight artery with side branches, and a chamber. With no voxels, a point is in the nearest cell. */
const body = {
  walls,
  graph,
  cellMap: { dims: [0, 0, 0], spacing: [1, 1, 1], origin: [0, 0, 0] },
  start: 0,
  heart: HEART,
  route: Uint32Array.from(route.keys()),
  valve: { centre: vector(0, 0, VALVE * BLOCK) },
};

const [stage] = game.stages;
export const play = ticker(stage.tick);

export function newGame({ seed = 1, difficulty = 'normal' } = {}, built = body) {
  return stage.populate(built, { game: game.id, stage: 0, seed, difficulty });
}

export const allOf = (world, ...archetypes) =>
  [...select(world, [world.components.Identity])].filter((entity) =>
    archetypes.includes(archetypeOf(world, entity)),
  );
export const mindsIn = (world) => [...select(world, [world.components.Mind])];
export const livesOf = (world) => world.components.Lives.left[world.player];
export const powerOf = (world) => world.components.Gun.power[world.player];

export function moveTo(world, z, x = 0) {
  place(world, world.player, { at: [x * BLOCK, 0, z * BLOCK] });
}

/** A game with no spawns, pickups or current, so that only what a test adds happens. */
export function quietGame(z = 5, setup = {}) {
  const world = newGame(setup);
  world.state.calmLeft = Infinity;
  world.level.current = undefined;
  for (const entity of [...select(world, [world.components.Identity])]) {
    if (archetypeOf(world, entity).gift) despawn(world, entity);
  }
  moveTo(world, z);
  return world;
}

/** Lands one blow on a thing during the next tick, and gives that tick's events. */
export function strike(world, target, damage, name = 'blow') {
  const side = target === world.player ? 'enemy' : 'player';
  spawn(
    world,
    { name, side, radius: 0.1, harm: { damage }, lifeTicks: 1 },
    { at: positionOf(world, target) },
  );
  return play(world, 1);
}

/** Plays until an event comes, and gives all the events up to then. */
export function playUntil(world, type, mostTicks = 3000) {
  const events = [];
  for (let tick = 0; tick < mostTicks; tick++) {
    events.push(...play(world, 1));
    if (world.events.some((event) => event.type === type || event.cue === type)) return events;
  }
  throw new Error(`No ${type} within ${mostTicks} ticks`);
}
