import { type Entity, NOBODY } from '../../../../components/identity';
import { weaponOf } from '../../../../systems/arsenal';
import { forwardOf } from '../../../math/rotation';
import { DEGREE } from '../../../math/trig';
import { type ReadonlyVec3, vector } from '../../../math/vector';
import { referenceTo, resolve } from '../../../sim/entities';
import { TICK_SECONDS } from '../../../sim/time';
import { leadPoint } from '../../../space/spheres';
import { flak, shell } from '../archetypes';
import { ducksIn } from '../rules/ducks';
import type { HuntWorld } from '../state';

/** Cosines of the angle from the line of fire within which a duck is picked, and then kept. */
const PICKING = Math.cos(8 * DEGREE);
const KEEPING = Math.cos(25 * DEGREE);
const SHELL_RANGE = flak.shotSpeed * shell.lifeTicks * TICK_SECONDS;

/** A duck, and where to aim for a shell to meet it. */
export interface Sighting {
  duck: ReadonlyVec3;
  lead: ReadonlyVec3;
}

/** It keeps to one duck, since aiming ahead would otherwise pick another, and the marker would run away. */
export function createFlakSight(world: HuntWorld): () => Sighting | undefined {
  const { Pose, Motion } = world.components;
  const { flat } = Pose.position;
  const here = Pose.position[world.player];
  const ahead = vector();
  const lead = vector();
  let held = NOBODY;

  /** The cosine of a duck's angle from the line of fire, or -1 if a shell would fall short. */
  function alignmentOf(duck: Entity): number {
    const x = flat[3 * duck] - here[0];
    const y = flat[3 * duck + 1] - here[1];
    const z = flat[3 * duck + 2] - here[2];
    const distance = Math.sqrt(x * x + y * y + z * z);
    return distance > SHELL_RANGE ? -1 : (x * ahead[0] + y * ahead[1] + z * ahead[2]) / distance;
  }

  function pick(): Entity {
    let chosen = NOBODY;
    let best = PICKING;
    for (const duck of ducksIn(world)) {
      if (alignmentOf(duck) > best) [chosen, best] = [duck, alignmentOf(duck)];
    }
    return chosen;
  }

  return () => {
    if (weaponOf(world, world.player) !== flak) return undefined;
    forwardOf(ahead, Pose.rotation[world.player]);
    let duck = resolve(world, held);
    if (duck === NOBODY || alignmentOf(duck) < KEEPING) duck = pick();
    held = duck === NOBODY ? NOBODY : referenceTo(world, duck);
    if (duck === NOBODY) return undefined;
    leadPoint(lead, here, flak.shotSpeed, Pose.position[duck], Motion.velocity[duck]);
    return { duck: Pose.position[duck], lead };
  };
}
