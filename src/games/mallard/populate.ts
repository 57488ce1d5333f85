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
import { CROWD, ROUNDS } from './rounds';
import { beginRound, travelTo } from './rules/clock';
import { SPARE_ENTITIES } from './rules/ducks';
import { releaseDucks } from './rules/flushing';
import { GOLDEN } from './rules/golden-duck';
import { emptyTally } from './rules/scoring';
import type { Hunt, HuntState, HuntWorld, Marsh } from './state';

const MOST_IN_ROUNDS = Math.max(...ROUNDS.map(({ ducks }) => ducks));

export function populate(
  { landscapes, indexes, duck: own }: Hunt,
  { seed, mode, ducks = CROWD.usual, difficulty }: Setup,
): HuntWorld {
  const free = mode === CROWD.mode;
  const state: HuntState = {
    freeFlock: free ? ducks : 0,
    difficulty,
    round: 0,
    landscape: free ? seed % landscapes.length : ROUNDS[0].landscape,
    phase: 'hunting',
    phaseBeganTick: 0,
    phaseEndsTick: 0,
    flushes: [],
    golden: { duck: NOBODY, dueTick: GOLDEN.firstTicks },
    tally: emptyTally(),
    streak: 0,
    streakEndsTick: 0,
    wastedTicks: 0,
    alarms: [],
    dog: { body: NOBODY, quarry: NOBODY, carrying: '', laughEndsTick: 0 },
  };
  const rayHits = own ? rayTestFor(figureOf(own.finest, own.joints)) : rayHitsDuck;
  const grounds = landscapes.map((terrain, place) => groundOf(terrain, indexes[place]));
  const level: Marsh = {
    ...grounds[state.landscape],
    landscapes,
    grounds,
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
  // The first flock is already on the wing.
  const flock = free ? ducks : ROUNDS[0].ducks;
  fitSkyTo(level, flock);
  releaseDucks(world, flock);
  if (!free) beginRound(world, 0);
  return world;
}
