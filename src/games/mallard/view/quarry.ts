import { forwardOf } from '../../../math/rotation';
import { directionTo, type Vec3, vec3, vector } from '../../../math/vector';
import { ducksIn } from '../rules/ducks';
import type { HuntWorld } from '../state';

const SAMPLE = 40;

const ahead = vector();
const toward = vector();

/** Of a sample of the flock, the duck nearest to the line of fire. With no ducks, a point straight ahead. */
export function findQuarry(out: Vec3, world: HuntWorld): Vec3 {
  const { position, rotation } = world.components.Pose;
  const here = position[world.player];
  const ducks = ducksIn(world);
  vec3.scaleAndAdd(out, here, forwardOf(ahead, rotation[world.player]), 100);
  let best = -Infinity;
  for (let index = 0; index < ducks.length; index += Math.ceil(ducks.length / SAMPLE)) {
    const alignment = vec3.dot(ahead, directionTo(toward, here, position[ducks[index]]));
    if (alignment <= best) continue;
    best = alignment;
    vec3.copy(out, position[ducks[index]]);
  }
  return out;
}
