import { addComponent } from 'bitecs';
import { award } from '../../../../systems/scoring';
import { subject } from '../../../sim/entities';
import { TICKS_A_SECOND, ticksIn } from '../../../sim/time';
import type { MineWorld } from '../state';

const POINTS_A_SPARE_SECOND = 50;
/** From the exit to the win, which is time to see the mine go up. */
export const GETAWAY_TICKS = ticksIn(3);

export const hasEscaped = ({ state }: MineWorld): boolean => state.escapedTick < Infinity;

/** Of the countdown, which stops at the exit. It is Infinity until the reactor is destroyed. */
export function secondsLeft({ state, tick }: MineWorld): number {
  return Math.max(0, Math.ceil((state.meltdownTick - Math.min(tick, state.escapedTick)) / TICKS_A_SECOND));
}

/** Takes the ship out of a mine, and out of harm's way. With no countdown to outrun, that is the win. */
export function leave(world: MineWorld): void {
  const { state, player } = world;
  if (state.meltdownTick === Infinity) world.outcome = 'won';
  else if (!hasEscaped(world)) {
    state.escapedTick = world.tick;
    addComponent(world, player, world.components.Asleep);
    award(world, subject(world, player), POINTS_A_SPARE_SECOND * secondsLeft(world));
  }
}

/** Wins the mine, a little after the ship has left it. */
export function getAway(world: MineWorld): void {
  if (world.tick >= world.state.escapedTick + GETAWAY_TICKS) world.outcome = 'won';
}
