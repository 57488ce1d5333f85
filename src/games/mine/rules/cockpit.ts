import { isDueBack, revive } from '../../../../systems/damage';
import { amountOf, canAfford, stockUp } from '../../../../systems/supplies';
import { pullTrigger } from '../../../../systems/weapons';
import { lookAlong, rotation, toLocal } from '../../../math/rotation';
import { clamp } from '../../../math/scalar';
import { atan2 } from '../../../math/trig';
import { UP, vec3, vector } from '../../../math/vector';
import { LEVELLING_BUTTON, THROW_BUTTON } from '../../../sim/command';
import { cue, isAsleep } from '../../../sim/entities';
import { place, spawn } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { centreOf } from '../../../space/cells';
import { wayAhead } from '../guide';
import { flare, GUN_NAMES, ship, stuckFlare } from '../ship';
import type { MineWorld } from '../state';
import { hasEscaped } from './getaway';

/** The share of its roll that levelling takes out each second, and the most radians a second that it does so at. */
const LEVELLING = { rate: 2.5, fastest: 1.3 };
/** Energy comes back by itself up to this much, so that the laser is never dead for long. */
export const RESERVE = { energy: 20, eachSecond: 2.5 };
const SAFE_TICKS = ticksIn(3);
/** Units back toward the start at which a new ship appears, and the least energy that it has. */
const RETURN = { retreat: 75, energy: 50 };

const above = vector();

/** Rolls the ship upright while the player is not rolling it, unless they have switched that off. */
export function levelOff(world: MineWorld): void {
  const { state, command, player } = world;
  const { Intent, Pose } = world.components;
  if (world.buttons.pressed & LEVELLING_BUTTON) {
    state.levelling = !state.levelling;
    cue(world, 'levelling', player);
  }
  if (!state.levelling || command.roll !== 0) return;
  const [left, up] = toLocal(above, UP, Pose.rotation[player]);
  // Facing straight up or down, no roll is more level than another.
  const certainty = left * left + up * up;
  const rate = clamp(atan2(-left, up) * LEVELLING.rate, -LEVELLING.fastest, LEVELLING.fastest);
  Intent.turn[player][2] = rate * certainty * TICK_SECONDS;
}

export function throwFlare(world: MineWorld): void {
  const { state, command, player, tick } = world;
  if (!(command.buttons & THROW_BUTTON) || tick < state.flareReadyTick || isAsleep(world, player)) return;
  state.flareReadyTick = tick + flare.reloadTicks;
  pullTrigger(world, player, flare);
}

export function stickFlares(world: MineWorld): void {
  for (const { type, archetype, at } of world.events) {
    if (type === 'hitWall' && archetype === flare.shots[0]) spawn(world, stuckFlare, { at });
  }
}

/** Tops up the reserve of energy, takes up each new gun, and changes to the missile that is left. */
export function tendWeapons(world: MineWorld): void {
  const { Gun, Launcher } = world.components;
  const { player } = world;
  const wanting = RESERVE.energy - amountOf(world, player, 'energy');
  if (wanting > 0) stockUp(world, player, { energy: Math.min(wanting, RESERVE.eachSecond * TICK_SECONDS) });

  for (const { type, archetype } of world.events) {
    const gun = GUN_NAMES.findIndex((name) => type === 'collected' && name === archetype.name);
    if (gun > 0) Gun.choice[player] = gun;
  }
  const inStock = ship.missiles.map(({ cost }) => canAfford(world, player, cost));
  if (!inStock[Launcher.choice[player]] && inStock.includes(true))
    Launcher.choice[player] = inStock.indexOf(true);
}

/** Brings a new ship in a little way back from the last, with all its weapons and keys. */
export function returnAfterDeath(world: MineWorld): void {
  if (!isDueBack(world) || hasEscaped(world)) return;
  const { player, level, state } = world;
  const { cells, works } = level;
  const start = works.mine.objects.find(({ kind }) => kind === 'start');
  let cell = cells.cellAt(world.components.Pose.position[player]);
  const { next, distances } = cells.pathsTo(
    start && state.meltdownTick === Infinity ? cells.cellAt(start.at) : cell,
  );
  const farEnough = distances[cell] - RETURN.retreat;
  while (next[cell] !== cell && (distances[cell] > farEnough || cell >= works.mine.cubes.length))
    cell = next[cell];

  const at =
    cells.graph.clearances[cell] > ship.radius
      ? centreOf(vector(), cells.graph, cell)
      : world.components.Pose.position[player];
  place(world, player, { at });
  const ahead = wayAhead(vector(), world);
  if (ahead) place(world, player, { at, facing: lookAlong(rotation(), vec3.subtract(ahead, ahead, at)) });
  revive(world, player, SAFE_TICKS);
  stockUp(world, player, { energy: Math.max(0, RETURN.energy - amountOf(world, player, 'energy')) });
  cue(world, 'returned', player);
}
