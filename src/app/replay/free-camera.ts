import { forwardOf, lookAlong, rotation, turnUpright } from '../../math/rotation';
import { copyOf, type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import type { Land, Level } from '../../sim/world';
import { createHit } from '../../space/space';
import type { Viewpoint } from '../../view/eye';
import { easing } from '../../view/poses';

/** Units a second. */
const TOP_SPEED = 16;
/** Eases starts and stops, which would jolt in a video. */
const EASING_RATE = 9;
/** Walls to slide along in one move: enough for a corner. */
const MOST_SLIDES = 3;
/** Units short of a wall at which a move stops, so that rounding never carries it in. */
const SKIN = 0.01;
/** Units from the middle of open land. From farther off, its edge would show. */
const REACH_OVER_LAND = 120;

export interface FreeCamera extends Viewpoint {
  /** In radians, to the right and up. */
  turn(yaw: number, pitch: number): void;
  /** `thrust` is in its own axes, and 1 is the usual speed. */
  fly(level: Level, thrust: ReadonlyVec3, seconds: number): void;
}

/** A camera that starts level at `start`, and keeps `radius` units from the walls. */
export function createFreeCamera(start: Viewpoint, radius: number): FreeCamera {
  const position = copyOf(start.position);
  const move = vector();
  const facing = lookAlong(rotation(), forwardOf(move, start.facing));
  const velocity = vector();
  const hit = createHit();

  /** Shortens a move that would lead too far from the middle of the land, or too high over it. */
  function tether(step: Vec3, { waterLevel }: Land): void {
    const [x, y, z] = vec3.add(step, position, step);
    const reach = Math.max(REACH_OVER_LAND, Math.hypot(position[0], position[2]));
    const share = Math.min(1, reach / Math.hypot(x, z));
    const ceiling = Math.max(waterLevel + REACH_OVER_LAND, position[1]);
    vec3.subtract(step, vec3.set(step, x * share, Math.min(y, ceiling), z * share), position);
  }

  function slide({ space }: Level, step: Vec3): void {
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      const length = vec3.length(step);
      if (length < 1e-6) return;
      const isBlocked = space.sweep(position, step, radius, hit);
      const share = isBlocked ? Math.max(0, hit.distance - SKIN) / length : 1;
      vec3.scaleAndAdd(position, position, step, share);
      if (!isBlocked) return;
      vec3.scale(step, step, 1 - share);
      vec3.scaleAndAdd(step, step, hit.normal, -(1 + SKIN) * vec3.dot(step, hit.normal));
    }
  }

  return {
    position,
    facing,
    turn(yaw, pitch) {
      turnUpright(facing, facing, yaw, pitch);
    },
    fly(level, thrust, seconds) {
      vec3.scale(move, vec3.transformQuat(move, thrust, facing), TOP_SPEED);
      vec3.lerp(velocity, velocity, move, easing(EASING_RATE, seconds));
      vec3.scale(move, velocity, seconds);
      const { land } = level;
      if (land) tether(move, land);
      slide(level, move);
      if (!land) return;
      // Water is no wall, and the ground may change between rounds.
      const surface = Math.max(land.waterLevel, land.heightAt(position[0], position[2]));
      position[1] = Math.max(position[1], surface + radius);
    },
  };
}
