import { type Entity, NOBODY } from '../../../../components/identity';
import { forwardOf } from '../../../math/rotation';
import { directionTo, type Vec3, vec3, vector } from '../../../math/vector';
import { least } from '../../../sim/census';
import { sampleDucks } from '../rules/ducks';
import type { HuntWorld } from '../state';

const SAMPLE = 40;

const ahead = vector();
const toward = vector();

/** One less the cosine of a duck's angle from the line of fire. */
export function offAim({ components: { Pose }, player }: HuntWorld, duck: Entity): number {
  directionTo(toward, Pose.position[player], Pose.position[duck]);
  return 1 - vec3.dot(forwardOf(ahead, Pose.rotation[player]), toward);
}

/** Of a sample of the flock, the duck nearest to the line of fire. With no ducks, a point straight ahead. */
export function findQuarry(out: Vec3, world: HuntWorld): Vec3 {
  const { position, rotation } = world.components.Pose;
  const duck = least(sampleDucks(world, SAMPLE), (each) => offAim(world, each));
  if (duck !== NOBODY) return vec3.copy(out, position[duck]);
  return vec3.scaleAndAdd(out, position[world.player], forwardOf(ahead, rotation[world.player]), 100);
}
