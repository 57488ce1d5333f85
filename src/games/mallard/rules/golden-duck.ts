import { type Entity, NOBODY } from '../../../../components/identity';
import { award } from '../../../../systems/scoring';
import { pick } from '../../../math/random';
import { cue, referenceTo, resolve, subject } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { HuntWorld } from '../state';
import { ducksIn } from './ducks';

/** What it is worth, how far into a round the first appears, and how long after its fall the next does. */
export const GOLDEN = { points: 2500, seconds: 5, firstTicks: ticksIn(9), againTicks: ticksIn(12) };

export function goldenDuckIn(world: HuntWorld): Entity {
  return resolve(world, world.state.golden.duck);
}

/** Now and then one duck turns golden. Shooting it earns points, and time on the clock. */
export function gildDuck(world: HuntWorld): void {
  const { state, events } = world;
  if (state.phase !== 'hunting') return;
  const duck = goldenDuckIn(world);
  if (duck === NOBODY) {
    if (world.tick < state.golden.dueTick || ducksIn(world).length === 0) return;
    const chosen = pick(world.random, ducksIn(world));
    state.golden.duck = referenceTo(world, chosen);
    cue(world, 'gilded', chosen);
  } else if (events.some(({ type, entity }) => type === 'killed' && entity === duck)) {
    state.golden.dueTick = world.tick + GOLDEN.againTicks;
    state.phaseEndsTick += ticksIn(GOLDEN.seconds);
    award(world, subject(world, duck), GOLDEN.points);
    cue(world, 'struckGold', duck);
  }
}
