import { NOBODY } from '../../../../components/identity';
import { cue } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import { ROBOTS, reactor } from '../robots';
import type { MineWorld } from '../state';
import { hasEscaped } from './getaway';
import { coreOf, survivorOf } from './objects';
import { fireTriggers } from './triggers';

/** The reactor cannot be hurt while a foreman lives. */
export function shieldReactor(world: MineWorld): void {
  const core = survivorOf(world, reactor);
  if (core === NOBODY) return;
  world.components.Health.safeUntilTick[core] = survivorOf(world, ROBOTS.foreman) === NOBODY ? 0 : Infinity;
}

/** Starts the countdown as the reactor is destroyed. It ends at the exit, or in the loss of the game. */
export function countDown(world: MineWorld): void {
  const { state, level } = world;
  const blown = world.events.find(({ type, archetype }) => type === 'killed' && archetype === coreOf(world));
  if (blown && state.meltdownTick === Infinity) {
    const { countdown, triggers } = level.works.mine;
    if (triggers.some(({ exit }) => exit))
      state.meltdownTick = world.tick + ticksIn(countdown * state.tuning.grace);
    else if (world.outcome === 'running') world.outcome = 'won';
    cue(world, 'meltdown', blown.entity);
    fireTriggers(world, ({ on }) => on === 'reactor');
  }
  if (world.outcome === 'running' && !hasEscaped(world) && world.tick >= state.meltdownTick) {
    world.outcome = 'lost';
    world.causeOfDeath = 'meltdown';
  }
}
