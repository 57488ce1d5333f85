import { BOUNDS } from '../../../formats/terrain/arena';
import { clamp } from '../../../math/scalar';
import { vec3, vector } from '../../../math/vector';
import { TICK_SECONDS } from '../../../sim/time';
import { hunter } from '../archetypes';
import type { HuntWorld } from '../state';

/** Units a second, for a hunter who starts on a peak above the bounds. */
const SINKING_SPEED = 20;

const outwards = vector();

/** Keeps the hunter over the marsh, and out of the water. */
export function keepInBounds({ components: { Pose, Motion }, player, level }: HuntWorld): void {
  const [x, y, z] = Pose.position[player];
  const velocity = Motion.velocity[player];
  const depth = level.land.waterLevel - y;
  velocity[1] = clamp(
    velocity[1],
    (depth + hunter.radius) / TICK_SECONDS,
    Math.max((depth + BOUNDS.height) / TICK_SECONDS, -SINKING_SPEED),
  );
  const distance = Math.sqrt(x * x + z * z);
  const outward = (velocity[0] * x + velocity[2] * z) / distance;
  if (distance >= BOUNDS.radius && outward > 0)
    vec3.scaleAndAdd(velocity, velocity, vec3.set(outwards, x, 0, z), -outward / distance);
}
