import type { Archetype } from '../../../../../components/archetype';
import { pick, randomDirection } from '../../../../math/random';
import { forwardOf, lookAlong, rotation } from '../../../../math/rotation';
import { directionTo, type Vec3, vec3, vector } from '../../../../math/vector';
import { cue, resolve } from '../../../../sim/entities';
import { select } from '../../../../sim/select';
import { spawn } from '../../../../sim/spawn';
import { ticksIn } from '../../../../sim/time';
import { announce } from '../../rules/notices';
import type { DogfightWorld } from '../../state';
import { ESCORTS, hullGun, orca, reactor, seal, skua } from '../archetypes';
import { BOUNDARY, HULL_GUNS_AT, isInHull } from '../hull';

/** Each kind is met by itself before it is met in company. */
export const WAVES: readonly (readonly Archetype[])[] = [
  [orca, orca, orca],
  [seal, seal, seal, orca],
  [skua, skua, skua, orca],
  [orca, seal, skua, orca, seal],
  [skua, skua, seal, seal, skua],
  [seal, skua, orca, seal, skua, orca],
  [skua, seal, orca, skua, seal, orca, orca],
];
export const CALM_TICKS = ticksIn(3.5);
/** While the reactor is exposed, a fighter comes this often until there are so many. */
const ESCORT = { everyTicks: ticksIn(12), most: 2 };
/** Units: how far from the player fighters arrive, and how far at least from the hull. */
const ARRIVAL = { distance: 220, clearance: 20 };

const ahead = vector();

/** The list holds until the next call. */
export function fightersIn(world: DogfightWorld): Uint32Array {
  return select(world, [world.components.Mind, world.components.Flier]);
}

/** Somewhere open, and ahead of the player if there is room there. */
function arrivalPoint(world: DogfightWorld): Vec3 {
  const { position, rotation: facing } = world.components.Pose;
  const at = vector();
  forwardOf(ahead, facing[world.player]);
  for (let lean = 2; ; lean /= 2) {
    vec3.normalize(at, vec3.scaleAndAdd(at, randomDirection(at, world.random), ahead, lean));
    vec3.scaleAndAdd(at, position[world.player], at, ARRIVAL.distance);
    if (vec3.length(at) < BOUNDARY && !isInHull(at, ARRIVAL.clearance)) return at;
  }
}

export function warpIn(world: DogfightWorld, fighters: readonly Archetype[]): void {
  for (const fighter of fighters) {
    const at = arrivalPoint(world);
    const facing = lookAlong(
      rotation(),
      directionTo(ahead, at, world.components.Pose.position[world.player]),
    );
    cue(world, 'warpedIn', spawn(world, fighter, { at, facing }));
  }
}

/** Begins the finale: the reactor's shield drops, and guns rise round it. */
export function exposeReactor(world: DogfightWorld): void {
  const { state } = world;
  if (state.isReactorExposed) return;
  const core = resolve(world, state.reactor);
  Object.assign(state, { isReactorExposed: true, wave: WAVES.length, calmTicks: 0 });
  world.components.Health.safeUntilTick[core] = 0;
  for (const at of HULL_GUNS_AT) cue(world, 'turretRose', spawn(world, hullGun, { at }));
  announce(world, 'reactorExposed', core);
}

function beginWave(world: DogfightWorld): void {
  const { state } = world;
  const usual = WAVES[state.wave++];
  warpIn(world, [...usual, ...usual].slice(0, usual.length + state.tuning.extraFighters));
  announce(world, 'waveBegan', world.player);
}

/** Sends each wave a moment after the last is beaten, and then an escort for the reactor. */
export function sendWaves(world: DogfightWorld): void {
  const { state, player } = world;
  const room = (state.isReactorExposed ? ESCORT.most : 1) - fightersIn(world).length;
  if (room <= 0 || world.outcome !== 'running') return;
  if (state.calmTicks++ === 0 && !state.isReactorExposed)
    announce(world, state.wave === 0 ? 'launched' : 'waveBeaten', player);
  if (state.calmTicks < (state.isReactorExposed ? ESCORT.everyTicks : CALM_TICKS)) return;

  state.calmTicks = 0;
  if (state.isReactorExposed) warpIn(world, [pick(world.random, ESCORTS)]);
  else if (state.wave < WAVES.length) beginWave(world);
  else exposeReactor(world);
}

export function winOnceReactorFalls(world: DogfightWorld): void {
  const hasFallen = world.events.some(({ type, archetype }) => type === 'killed' && archetype === reactor);
  if (hasFallen && world.outcome === 'running') world.outcome = 'won';
}
