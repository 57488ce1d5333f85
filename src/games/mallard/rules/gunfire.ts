import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { HuntWorld } from '../state';
import { ducksIn } from './ducks';

/** Units within which ducks take fright at the gun, at a bullet, and at a burst. */
const FRIGHT = { gun: 25, bullet: 7, burst: 24 };

/** Units within which a duck hears a bullet go by. */
const NEAR_MISS = 3;

/** How far along a ray it first whistles close by a duck, or its whole length if it never does. */
function firstNearMiss(
  world: HuntWorld,
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
  length: number,
): number {
  const { flat } = world.components.Pose.position;
  let first = length;
  for (const duck of ducksIn(world)) {
    const x = flat[3 * duck] - from[0];
    const y = flat[3 * duck + 1] - from[1];
    const z = flat[3 * duck + 2] - from[2];
    const along = x * direction[0] + y * direction[1] + z * direction[2];
    if (along > 0 && along < first && x * x + y * y + z * z - along * along < NEAR_MISS * NEAR_MISS)
      first = along;
  }
  return first;
}

/** Notes the noise of this tick's shooting, for the ducks to flee on the next. */
export function noteGunfire(world: HuntWorld): void {
  const { state, events } = world;
  state.alarms = [];
  const beam = events.find((event) => event.type === 'beamed');
  if (beam) {
    state.alarms.push({ at: beam.at, radius: FRIGHT.gun });
    state.alarms.push({
      at: vec3.scaleAndAdd(
        vector(),
        beam.at,
        beam.direction,
        firstNearMiss(world, beam.at, beam.direction, beam.length),
      ),
      radius: FRIGHT.bullet,
    });
  }
  for (const event of events) {
    if (event.type === 'fired') state.alarms.push({ at: event.at, radius: FRIGHT.gun });
    if (event.type === 'burst') state.alarms.push({ at: event.at, radius: FRIGHT.burst });
  }
}

export function frightenDucks({ state, scares }: HuntWorld): void {
  scares.push(...state.alarms);
}
