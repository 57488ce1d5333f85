import { game } from '../../../src/games/asteroids/game';
import { populate } from '../../../src/games/asteroids/populate';
import { lookAlong } from '../../../src/math/rotation';
import { FIRE_BUTTON, FIRST_CHEAT } from '../../../src/sim/command';
import { archetypeOf } from '../../../src/sim/entities';
import { select } from '../../../src/sim/select';
import { despawn, spawn } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { positionOf, ticker } from '../../sim/tiny-worlds';

export const play = ticker(game.stages[0].tick);
export const FIRE = { buttons: FIRE_BUTTON };

export const setupOf = (choices = {}) => ({
  game: 'asteroids',
  stage: 0,
  seed: 1,
  mode: 'classic',
  difficulty: 'normal',
  ...choices,
});
export const newGame = (choices) => populate(setupOf(choices));

/** Everything but the ship and the giant. */
export const flying = (world) => [...select(world, [world.components.Spin])];

export const asteroidsIn = (world) => flying(world).filter((entity) => archetypeOf(world, entity).harm);

export function clearSky(world) {
  for (const entity of flying(world)) despawn(world, entity);
  return world;
}

/** An empty sky that sends no threats. Harmless asteroids still drift in from far away. */
export function quietGame(choices) {
  const world = clearSky(newGame(choices));
  world.state.nextSalvoTick = Infinity;
  return world;
}

export function makeSafe(world) {
  world.components.Health.safeUntilTick[world.player] = 1e9;
  return world;
}

export const put = (world, archetype, at, velocity = [0, 0, 0]) =>
  spawn(world, archetype, { at, velocity, spin: [0, 1, 0] });

export const aim = (world, direction) => lookAlong(world.components.Pose.rotation[world.player], direction);

/** Fires once at something, with a loaded gun. */
export function shoot(world, target) {
  aim(world, positionOf(world, target));
  world.components.Gun.readyTick[world.player] = 0;
  return play(world, 1, FIRE);
}

export function shootDown(world, target) {
  world.components.Health.left[target] = 1;
  return shoot(world, target);
}

export function skipTo(world, seconds) {
  world.state.ticksSkipped = ticksIn(seconds) - world.tick;
  return play(world, 1);
}

export function cheat(world, key) {
  world.cheats.on = true;
  return play(world, 1, { cheat: FIRST_CHEAT + game.cheats.findIndex((entry) => entry.key === key) });
}

export function playOut(world, seconds) {
  const events = [];
  while (world.outcome === 'running' && world.tick < ticksIn(seconds)) events.push(...play(world, 1));
  return events;
}
