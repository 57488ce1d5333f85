import type { FlockMotor } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import { limitLength, vector } from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { followLure, keepInAirspace, placeLures } from '../flocking/airspace';
import { flee, panicAfter } from '../flocking/fear';
import { flyOn } from '../flocking/flight';
import { type Crowd, sharedCrowd } from '../flocking/neighbours';

/** Flockers take turns to look about, each once in so many ticks: a twentieth of a second, about a bird's reaction time. */
export const TICKS_BETWEEN_LOOKS = 3;
/** Each so many flockers add a tick to that, since a full sky also gives each of them more neighbours to heed. */
const FLOCKERS_TO_A_TICK = 15_000;
/** Units a second, each second. Keeping in the airspace comes on top, so neither a crush nor a scare outweighs it. */
const MOST_STEERING = 45;
/** How fast a climb or dive levels off, as a share for each second. It spreads flocks into sheets. */
const LEVELLING = 0.8;

const steering = vector();
const position = vector();
const velocity = vector();

function motorOf(world: World, flocker: Entity): FlockMotor {
  return archetypeOf(world, flocker).motor as FlockMotor;
}

function crowdOf(world: World, flockers: Uint32Array): Crowd {
  const { Pose, Motion, Flocker } = world.components;
  const crowd = sharedCrowd();
  let longestRange = 0;
  for (let index = 0; index < flockers.length; index++) {
    longestRange = Math.max(longestRange, motorOf(world, flockers[index]).range);
  }
  const state = { positions: Pose.position.flat, velocities: Motion.velocity.flat, panics: Flocker.panic };
  crowd.gather(flockers, state, longestRange);
  return crowd;
}

/** Chooses a flocker's steering until its next look, so many seconds away. */
function lookAbout(world: World, crowd: Crowd, slot: number, seconds: number): void {
  const { Flocker } = world.components;
  const { land } = world.level;
  const entity = crowd.grid.ids[slot];
  const motor = motorOf(world, entity);
  const count = crowd.grid.findNeighbours(slot, motor.range, world.tick);
  crowd.heed(steering, slot, count, motor);
  Flocker.panic[entity] = panicAfter(seconds, Flocker.panic[entity], crowd.alarmAmong(count));

  for (let axis = 0; axis < 3; axis++) velocity[axis] = crowd.velocities[slot * 3 + axis];
  if (flee(steering, position, world.scares)) Flocker.panic[entity] = 1;
  limitLength(steering, steering, MOST_STEERING);
  if (land) {
    steering[1] -= LEVELLING * velocity[1];
    followLure(steering, position);
    keepInAirspace(steering, land, position, velocity);
  }
  for (let axis = 0; axis < 3; axis++) Flocker.steering.flat[entity * 3 + axis] = steering[axis];
}

/** Steers each flocker by its neighbours, the land and whatever scares it, and flies it on. */
export function flock(world: World): void {
  const flockers = selectAwake(world, [world.components.Flocker]);
  if (flockers.length === 0) return;
  const crowd = crowdOf(world, flockers);
  const { ids, positions } = crowd.grid;
  const lookTicks = TICKS_BETWEEN_LOOKS + Math.floor(flockers.length / FLOCKERS_TO_A_TICK);
  if (world.level.land) placeLures(world.level.land, flockers.length, world.tick * TICK_SECONDS);

  for (let slot = 0; slot < flockers.length; slot++) {
    for (let axis = 0; axis < 3; axis++) position[axis] = positions[slot * 3 + axis];
    // A scare may last only this tick, so whoever it reaches looks out of turn.
    const isDue = (ids[slot] + world.tick) % lookTicks === 0;
    if (isDue || flee(steering, position, world.scares))
      lookAbout(world, crowd, slot, lookTicks * TICK_SECONDS);
  }
  for (let index = 0; index < flockers.length; index++) {
    flyOn(world.components, flockers[index], motorOf(world, flockers[index]));
  }
}
