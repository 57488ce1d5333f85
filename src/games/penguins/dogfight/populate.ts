import { NOBODY } from '../../../../components/identity';
import { between, pickWeighted } from '../../../math/random';
import { cos, sin, TAU } from '../../../math/trig';
import { vector } from '../../../math/vector';
import { referenceTo } from '../../../sim/entities';
import type { Setup } from '../../../sim/setup';
import { spawn } from '../../../sim/spawn';
import { createWorld } from '../../../sim/world';
import { type IndexedMesh, meshSpace } from '../../../space/mesh-space';
import { addPlayer, sharedState } from '../player';
import type { Carried, DogfightState, DogfightWorld } from '../state';
import { DEBRIS, reactor, skiff } from './archetypes';
import { isInHull, REACTOR_AT } from './hull';
import { inwardPull, launching } from './rules/flight';

const CAPACITY = 1024;
/** A belt round the ship. Distances are in units. */
const FIELD = { pieces: 110, inner: 150, outer: 380, halfHeight: 60 };

function scatterDebris(world: DogfightWorld): void {
  const { random } = world;
  for (let piece = 0; piece < FIELD.pieces; piece++) {
    const archetype = pickWeighted(random, DEBRIS, ({ radius }) => 1 / radius);
    const [angle, distance] = [between(random, 0, TAU), between(random, FIELD.inner, FIELD.outer)];
    const at = vector(
      distance * sin(angle),
      FIELD.halfHeight * between(random, -1, 1),
      distance * cos(angle),
    );
    if (!isInHull(at, 2 * archetype.radius)) spawn(world, archetype, { at });
  }
}

export function populateDogfight(
  hull: IndexedMesh,
  { seed, difficulty }: Setup,
  carried?: Carried,
): DogfightWorld {
  const state: DogfightState = {
    ...sharedState(difficulty, [...(carried?.upgrades ?? [])]),
    stage: 'dogfight',
    wave: 0,
    calmTicks: 0,
    reactor: NOBODY,
    isReactorExposed: false,
    target: NOBODY,
    isOutOfBounds: false,
  };
  const level = { space: meshSpace(hull), current: inwardPull };
  const world: DogfightWorld = createWorld({ level, state, seed, capacity: CAPACITY });
  addPlayer(world, skiff, launching(), carried?.lives);

  const core = spawn(world, reactor, { at: REACTOR_AT, health: state.tuning.reactorHealth });
  world.components.Health.safeUntilTick[core] = Infinity;
  state.reactor = referenceTo(world, core);
  scatterDebris(world);
  return world;
}
