import { NOBODY } from '../../../components/identity';
import { figureOf } from '../../formats/model/figure';
import { ORIGIN } from '../../math/vector';
import { referenceTo } from '../../sim/entities';
import type { Setup } from '../../sim/setup';
import { spawn } from '../../sim/spawn';
import { createWorld } from '../../sim/world';
import { dog, hunter } from './archetypes';
import { rayHitsDuck, rayTestFor } from './duck-shape';
import { fitSkyTo, groundOf } from './marsh';
import { CROWD, GREED, ROUNDS } from './rounds';
import { beginRound, travelTo } from './rules/clock';
import { releaseDucks, SPARE_ENTITIES } from './rules/ducks';
import type { Hunt, HuntState, HuntWorld, Marsh } from './state';

/** As a round begins, the last one's ducks are still there until the tick ends. */
const MOST_IN_ROUNDS = ROUNDS.slice(-2).reduce((sum, { ducks }) => sum + ducks, 0);

export function populate(
  { landscapes, duck: own }: Hunt,
  { seed, mode, ducks = CROWD.usual, difficulty }: Setup,
): HuntWorld {
  const free = mode === CROWD.mode;
  const state: HuntState = {
    freeFlock: free ? ducks : 0,
    greed: GREED[difficulty],
    round: 0,
    landscape: free ? seed % landscapes.length : ROUNDS[0].landscape,
    phase: 'hunting',
    phaseEndsTick: 0,
    tally: { bag: 0, shots: 0, hits: 0, bestStreak: 0, bonus: 0 },
    streak: 0,
    streakEndsTick: 0,
    wastedTicks: 0,
    alarms: [],
    dog: { body: NOBODY, quarry: NOBODY, carrying: '', laughEndsTick: 0 },
  };
  const rayHits = own ? rayTestFor(figureOf(own.finest, own.joints)) : rayHitsDuck;
  const level: Marsh = {
    ...groundOf(landscapes[state.landscape]),
    landscapes,
    rayHitsShape(duck, from, direction) {
      const { Pose, Flocker } = world.components;
      return rayHits(from, direction, Pose.position[duck], Pose.rotation[duck], Flocker.wingPhase[duck]);
    },
  };
  const capacity = (free ? ducks : MOST_IN_ROUNDS) + SPARE_ENTITIES;
  const world: HuntWorld = createWorld({ level, state, seed, capacity });
  world.player = spawn(world, hunter, { at: ORIGIN });
  state.dog.body = referenceTo(world, spawn(world, dog, { at: ORIGIN }));
  travelTo(world, state.landscape);
  if (free) {
    fitSkyTo(level, ducks);
    releaseDucks(world, ducks);
  } else beginRound(world, 0);
  return world;
}
