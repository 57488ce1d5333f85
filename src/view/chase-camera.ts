import { rotation, turn } from '../math/rotation';
import { lerp } from '../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { World } from '../sim/world';
import { createHit } from '../space/space';
import type { Eye } from './eye';
import { easing, positionNow, rotationNow } from './poses';
import type { Frame } from './presentation';

/** Units that the camera keeps from every wall. */
export const CAMERA_RADIUS = 0.7;

/** Seconds of the player's travel that the camera trails by. */
const LAG_SECONDS = 0.09;
const LAG_RATE = 5;
const RECOVERY_RATE = 3;
const SHAKE = { fadeRate: 6, radians: 0.022 };

export interface ChaseRig {
  /** From the player to the camera, in the player's axes. */
  boom: ReadonlyVec3;
  /** Units ahead of the player at which the middle of the screen meets the line of fire. */
  aimDistance: number;
  fieldOfView: number;
}

export interface ChaseCamera {
  follow(frame: Frame): void;
  /** `strength` 1 is a hard knock. */
  shake(strength: number): void;
}

/** Trails the player on a boom that is swept against the walls, so that it never shows their outside. */
export function createChaseCamera(
  eye: Eye,
  world: World,
  { boom, aimDistance, fieldOfView }: ChaseRig,
): ChaseCamera {
  const dip = Math.atan2(boom[1], aimDistance - boom[2]);
  const position = vector();
  const offset = vector();
  const lag = vector();
  const facing = rotation();
  const hit = createHit();
  let extension = 1;
  let shaking = 0;

  return {
    follow(frame) {
      const { seconds, clock, reducedMotion } = frame;
      positionNow(position, world, world.player, frame);
      rotationNow(facing, world, world.player, frame);
      vec3.lerp(lag, lag, world.components.Motion.velocity[world.player], easing(LAG_RATE, seconds));
      vec3.scaleAndAdd(offset, vec3.transformQuat(offset, boom, facing), lag, -LAG_SECONDS);

      const blocked = world.level.space.sweep(position, offset, CAMERA_RADIUS, hit);
      const room = blocked ? hit.distance / vec3.length(offset) : 1;
      extension = Math.min(room, lerp(extension, 1, easing(RECOVERY_RATE, seconds)));
      vec3.scaleAndAdd(position, position, offset, extension);

      shaking *= 1 - easing(SHAKE.fadeRate, seconds);
      const jolt = reducedMotion ? 0 : shaking * SHAKE.radians;
      turn(
        facing,
        facing,
        jolt * Math.sin(clock * 71),
        jolt * Math.sin(clock * 59) - dip,
        jolt * Math.sin(clock * 43),
      );
      eye.look(position, facing, fieldOfView);
    },
    shake(strength) {
      shaking = Math.max(shaking, strength);
    },
  };
}
