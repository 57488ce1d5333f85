import { weaponOf } from '../../../../systems/arsenal';
import { award } from '../../../../systems/scoring';
import { vec3 } from '../../../math/vector';
import { ticksIn } from '../../../sim/time';
import { flak } from '../archetypes';
import type { HuntWorld, Tally } from '../state';
import { laugh } from './dog';

/** A streak ends after this long without a kill. */
export const STREAK_TICKS = ticksIn(2.5);
/** Kills in a streak for each step of the multiplier, and its highest. */
export const STREAK_STEP = 10;
const HIGHEST_MULTIPLIER = 5;
/** So much firing without a kill is a bad miss. */
export const LAUGHABLE_TICKS = ticksIn(4);

export function emptyTally(): Tally {
  return { bag: 0, shots: 0, hits: 0, bestStreak: 0, secondsToSpare: 0, bonus: 0 };
}

function pointsFor(distance: number, speed: number): number {
  return Math.round(distance / 2 + speed);
}

export function multiplierOf(streak: number): number {
  return Math.min(HIGHEST_MULTIPLIER, 1 + Math.floor(streak / STREAK_STEP));
}

/** From 0 to 1. */
export function accuracyOf({ hits, shots }: Tally): number {
  return shots === 0 ? 0 : Math.min(1, hits / shots);
}

/** Counts the shots and the bag, scores each duck by its distance and speed, and keeps the streak. */
export function scoreDucks(world: HuntWorld): void {
  const { state, events, player } = world;
  const { tally } = state;
  const { Pose, Motion } = world.components;
  if (state.phase !== 'hunting') return;
  if (world.tick >= state.streakEndsTick) state.streak = 0;
  for (const event of events) {
    // A shell counts when it bursts, since until then it has not missed.
    const burst = event.type === 'burst';
    if (event.type !== 'beamed' && !burst) continue;
    tally.shots += 1;
    state.wastedTicks += (burst ? flak : weaponOf(world, player))?.reloadTicks ?? 0;
    break;
  }

  const kills = events.filter(({ type }) => type === 'killed');
  if (kills.length === 0) {
    if (state.wastedTicks >= LAUGHABLE_TICKS) laugh(world);
    return;
  }
  let points = 0;
  for (const { entity, at } of kills) {
    points +=
      multiplierOf(state.streak) *
      pointsFor(vec3.distance(at, Pose.position[player]), vec3.length(Motion.velocity[entity]));
    state.streak += 1;
  }
  award(world, kills[0], points);
  tally.bag += kills.length;
  tally.hits += 1;
  tally.bestStreak = Math.max(tally.bestStreak, state.streak);
  state.streakEndsTick = world.tick + STREAK_TICKS;
  state.wastedTicks = 0;
}
