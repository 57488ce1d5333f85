import { NOBODY } from '../../../../components/identity';
import { award } from '../../../../systems/scoring';
import { lookAlong, rotation } from '../../../math/rotation';
import { vector } from '../../../math/vector';
import { cue, subject } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { doom, place } from '../../../sim/spawn';
import { TICKS_A_SECOND, ticksIn } from '../../../sim/time';
import { hunter } from '../archetypes';
import { fitSkyTo, surfaceAt } from '../marsh';
import { ROUNDS } from '../rounds';
import type { HuntState, HuntWorld } from '../state';
import { dogIn, footing, laugh } from './dog';
import { headcount, sendFor } from './flushing';
import { GOLDEN } from './golden-duck';
import { accuracyOf, emptyTally } from './scoring';

export const SUMMARY_TICKS = ticksIn(5);
/** For each round cleared: at perfect accuracy, and for each second left. Both grow with the round. */
export const BONUS = { accuracy: 2000, eachSecond: 200 };
/** The hunter starts out looking this far up, as a slope. */
const FIRST_GAZE = 0.17;

export function quotaOf({ state }: HuntWorld): number {
  return ROUNDS[state.round].quota[state.difficulty];
}

export function secondsLeft({ state, tick }: HuntWorld): number {
  return Math.max(0, Math.ceil((state.phaseEndsTick - tick) / TICKS_A_SECOND));
}

/** Takes the hunter and the dog to a landscape's shore. */
export function travelTo(world: HuntWorld, landscape: number): void {
  const terrain = world.level.landscapes[landscape];
  const [x, z] = terrain.hunter;
  world.state.landscape = landscape;
  Object.assign(world.level, world.level.grounds[landscape]);
  const distance = Math.sqrt(x * x + z * z);
  const gaze = distance > 0 ? vector(-x, FIRST_GAZE * distance, -z) : vector(0, FIRST_GAZE, 1);
  const facing = lookAlong(rotation(), gaze);
  place(world, world.player, { at: [x, surfaceAt(world.level, x, z) + 1.5 * hunter.radius, z], facing });
  place(world, dogIn(world), { at: [0.9 * x, footing(world, 0.9 * x, 0.9 * z) + 0.5, 0.9 * z] });
}

/** Leaves behind all but the hunter and the dog. */
function moveOn(world: HuntWorld, landscape: number): void {
  for (const entity of select(world, [world.components.Identity])) {
    if (entity !== world.player && entity !== dogIn(world)) doom(world, entity);
  }
  world.state.flushes = [];
  world.state.dog.carrying = '';
  travelTo(world, landscape);
}

/** Sends for a round's ducks. Unless it is in a new landscape, the last round's survivors are among them. */
export function beginRound(world: HuntWorld, round: number): void {
  const { state } = world;
  const { ducks, seconds } = ROUNDS[round];
  const landscape = landscapeOf(world, round);
  const staying = landscape === state.landscape;
  if (!staying) moveOn(world, landscape);
  state.round = round;
  state.phase = 'hunting';
  state.phaseBeganTick = world.tick;
  state.phaseEndsTick = world.tick + ticksIn(seconds);
  state.golden.dueTick = world.tick + GOLDEN.firstTicks;
  state.tally = emptyTally();
  state.wastedTicks = 0;
  fitSkyTo(world.level, ducks);
  sendFor(world, staying ? ducks - headcount(world) : ducks);
  cue(world, 'roundBegan', world.player);
}

export function bonusesOf({ tally, round }: HuntState): { accuracy: number; time: number } {
  return {
    accuracy: Math.round(BONUS.accuracy * accuracyOf(tally)) * (round + 1),
    time: BONUS.eachSecond * tally.secondsToSpare * (round + 1),
  };
}

/** A terrain that a player has brought serves for every round. */
export function landscapeOf({ level }: HuntWorld, round: number): number {
  return ROUNDS[round].landscape % level.landscapes.length;
}

function clearRound(world: HuntWorld): void {
  const { state } = world;
  state.tally.secondsToSpare = secondsLeft(world);
  const { accuracy, time } = bonusesOf(state);
  state.tally.bonus = accuracy + time;
  award(world, subject(world, world.player), state.tally.bonus);
  state.phase = 'summary';
  state.phaseBeganTick = world.tick;
  state.phaseEndsTick = world.tick + SUMMARY_TICKS;
  state.golden.duck = NOBODY;
  if (state.round === ROUNDS.length - 1) world.outcome = 'won';
  else cue(world, 'roundCleared', world.player);
}

/** A round is cleared by its quota, and lost by its clock. A free hunt has neither. */
export function keepTime(world: HuntWorld): void {
  const { state } = world;
  if (state.freeFlock > 0) return;
  const timeIsUp = world.tick >= state.phaseEndsTick;
  if (state.phase === 'summary') {
    if (timeIsUp) beginRound(world, state.round + 1);
  } else if (state.tally.bag >= quotaOf(world)) clearRound(world);
  else if (timeIsUp) {
    world.outcome = 'lost';
    laugh(world);
  }
}
