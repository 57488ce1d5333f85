import { NOBODY } from '../../../../components/identity';
import { award } from '../../../../systems/scoring';
import { cue, subject } from '../../../sim/entities';
import { TICKS_A_SECOND, ticksIn } from '../../../sim/time';
import { ROBOTS, reactor } from '../robots';
import type { MineWorld } from '../state';
import { coreOf, survivorOf } from './objects';
import { fireTriggers } from './triggers';

const POINTS_A_SPARE_SECOND = 50;

/** Infinity until the reactor is destroyed. */
export function secondsLeft({ state, tick }: MineWorld): number {
  return Math.max(0, Math.ceil((state.meltdownTick - tick) / TICKS_A_SECOND));
}

/** The reactor cannot be hurt while a foreman lives. */
export function shieldReactor(world: MineWorld): void {
  const core = survivorOf(world, reactor);
  if (core === NOBODY) return;
  world.components.Health.safeUntilTick[core] = survivorOf(world, ROBOTS.foreman) === NOBODY ? 0 : Infinity;
}

/** Starts the countdown as the reactor is destroyed. It ends at the exit, or in the loss of the game. */
export function countDown(world: MineWorld): void {
  const { state, level, player } = world;
  const blown = world.events.find(({ type, archetype }) => type === 'killed' && archetype === coreOf(world));
  if (blown && state.meltdownTick === Infinity) {
    const { countdown, triggers } = level.works.mine;
    if (triggers.some(({ exit }) => exit))
      state.meltdownTick = world.tick + ticksIn(countdown * state.tuning.grace);
    else if (world.outcome === 'running') world.outcome = 'won';
    cue(world, 'meltdown', blown.entity);
    fireTriggers(world, ({ on }) => on === 'reactor');
  }
  if (state.meltdownTick === Infinity) return;
  if (world.outcome === 'won')
    award(world, subject(world, player), POINTS_A_SPARE_SECOND * secondsLeft(world));
  else if (world.outcome === 'running' && world.tick >= state.meltdownTick) {
    world.outcome = 'lost';
    world.causeOfDeath = 'meltdown';
  }
}
