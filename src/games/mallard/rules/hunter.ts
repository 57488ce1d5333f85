import { BOUNDS } from '../../../formats/terrain/arena';
import { forwardOf, lookAlong } from '../../../math/rotation';
import { clamp } from '../../../math/scalar';
import { vec3, vector } from '../../../math/vector';
import { TICK_SECONDS } from '../../../sim/time';
import { hunter } from '../archetypes';
import type { HuntWorld } from '../state';

/** The sine of the steepest that the hunter can look. */
const STEEPEST = 0.995;
/** Units a second, for a hunter who starts on a peak above the bounds. */
const SINKING_SPEED = 20;

const aim = vector();
const before = vector();

/** Keeps the horizon level, and stops the view from tipping over the top. */
export function keepUpright({ components: { Pose, PreviousPose, Intent }, player }: HuntWorld): void {
  forwardOf(aim, Pose.rotation[player]);
  forwardOf(before, PreviousPose.rotation[player]);
  const pitch = Intent.turn[player][1];
  const tippedOver =
    aim[0] * before[0] + aim[2] * before[2] < 0 && Math.abs(pitch) > Math.abs(Intent.turn[player][0]);
  if (tippedOver || Math.abs(aim[1]) > STEEPEST) {
    const rise = STEEPEST * Math.sign(tippedOver ? pitch : aim[1]);
    const heading = tippedOver ? before : aim;
    vec3.normalize(aim, vec3.set(aim, heading[0], 0, heading[2]));
    vec3.scale(aim, aim, Math.sqrt(1 - STEEPEST * STEEPEST))[1] = rise;
  }
  lookAlong(Pose.rotation[player], aim);
}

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
    vec3.scaleAndAdd(velocity, velocity, vec3.set(aim, x, 0, z), -outward / distance);
}
