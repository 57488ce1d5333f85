import { type Entity, NOBODY } from '../../../../components/identity';
import { weaponOf } from '../../../../systems/arsenal';
import { DEGREE } from '../../../math/trig';
import { type ReadonlyVec3, vector } from '../../../math/vector';
import { gapTo, least } from '../../../sim/census';
import { referenceTo, resolve } from '../../../sim/entities';
import { TICK_SECONDS } from '../../../sim/time';
import { leadPoint } from '../../../space/spheres';
import { flak, shell } from '../archetypes';
import { sampleDucks } from '../rules/ducks';
import type { HuntWorld } from '../state';
import { offAim } from './quarry';

/** Ducks looked over on each frame, while none is held. */
const SAMPLE = 500;
/** How far off the aim a duck is picked, and then kept. */
const PICKING = 1 - Math.cos(8 * DEGREE);
const KEEPING = 1 - Math.cos(25 * DEGREE);
const SHELL_RANGE = flak.shotSpeed * shell.lifeTicks * TICK_SECONDS;

/** A duck, and where to aim for a shell to meet it. */
export interface Sighting {
  duck: ReadonlyVec3;
  lead: ReadonlyVec3;
}

/** It keeps to one duck, since aiming ahead would otherwise pick another, and the marker would run away. */
export function createFlakSight(world: HuntWorld): () => Sighting | undefined {
  const { Pose, Motion } = world.components;
  const here = Pose.position[world.player];
  const lead = vector();
  let held = NOBODY;

  const missOf = (duck: Entity) => (gapTo(world, duck) > SHELL_RANGE ? Infinity : offAim(world, duck));

  return () => {
    if (weaponOf(world, world.player) !== flak) return undefined;
    let duck = resolve(world, held);
    if (duck === NOBODY || missOf(duck) > KEEPING)
      duck = least(sampleDucks(world, SAMPLE, world.tick), missOf, PICKING);
    held = duck === NOBODY ? NOBODY : referenceTo(world, duck);
    if (duck === NOBODY) return undefined;
    leadPoint(lead, here, flak.shotSpeed, Pose.position[duck], Motion.velocity[duck]);
    return { duck: Pose.position[duck], lead };
  };
}
