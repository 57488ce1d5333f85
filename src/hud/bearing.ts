import { turnToFace } from '../math/rotation';
import { DEGREE } from '../math/trig';
import { directionTo, type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { World } from '../sim/world';

const wanted = vector();

/** The way from the player's aim to a point, in words for a screen reader. */
export function describeBearing({ components: { Pose }, player }: World, point: ReadonlyVec3): string {
  const distance = Math.round(vec3.distance(Pose.position[player], point));
  const [yaw, pitch] = turnToFace(
    wanted,
    Pose.rotation[player],
    directionTo(wanted, Pose.position[player], point),
  );
  const degrees = (angle: number) => Math.round(Math.abs(angle) / DEGREE);
  return `${degrees(yaw)}° ${yaw < 0 ? 'left' : 'right'}, ${degrees(pitch)}° ${pitch < 0 ? 'down' : 'up'}, ${distance} away`;
}
