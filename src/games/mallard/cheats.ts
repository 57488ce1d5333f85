import { receive } from '../../../systems/pickups';
import { forwardOf } from '../../math/rotation';
import { vec3, vector } from '../../math/vector';
import type { Cheat } from '../../sim/game';
import { ticksIn } from '../../sim/time';
import { ROUNDS } from './rounds';
import { beginRound } from './rules/clock';
import { SPARE_ENTITIES } from './rules/ducks';
import { headcount, releaseFlock } from './rules/flushing';
import type { HuntWorld } from './state';

const EXTRA_TICKS = ticksIn(30);
const FLOCK_SIZE = 200;
/** Units ahead of the hunter. */
const RELEASE_DISTANCE = 25;

function warpToFinale(world: HuntWorld): void {
  if (world.state.freeFlock === 0 && world.state.round < ROUNDS.length - 1)
    beginRound(world, ROUNDS.length - 1);
}

function addTime({ state }: HuntWorld): void {
  if (state.phase === 'hunting') state.phaseEndsTick += EXTRA_TICKS;
}

function releaseAhead(world: HuntWorld, count: number): void {
  const { state, player, components } = world;
  const usual = state.freeFlock || ROUNDS[state.round].ducks;
  if (headcount(world) + count > usual + SPARE_ENTITIES / 2) return;
  const ahead = forwardOf(vector(), components.Pose.rotation[player]);
  releaseFlock(
    world,
    count,
    vec3.scaleAndAdd(ahead, components.Pose.position[player], ahead, RELEASE_DISTANCE),
  );
}

/** `a` moves the hunter here, and only the clock can end a game, so the extra life is time on `l`. */
export const cheats: readonly Cheat<HuntWorld>[] = [
  { key: 'h', label: 'warp to the last round', apply: warpToFinale },
  { key: 'l', label: 'more time', apply: addTime },
  { key: 'p', label: 'huge bullets', apply: (world) => receive(world, world.player, { power: 1 }) },
  { key: 'g', label: 'a duck', apply: (world) => releaseAhead(world, 1) },
  { key: 'c', label: 'a flock', apply: (world) => releaseAhead(world, FLOCK_SIZE) },
];
