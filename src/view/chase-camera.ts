import { rotation, toLocal, turn } from '../math/rotation';
import { lerp } from '../math/scalar';
import { copyOf, type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';
import type { World } from '../sim/world';
import { createHit } from '../space/space';
import type { Eye } from './eye';
import { easing, positionNow, rotationNow } from './poses';
import type { Frame } from './presentation';
import { createShake, type Shake } from './shake';

/** Units that the camera keeps from every wall. */
export const CAMERA_RADIUS = 0.9;

/** Seconds of the player's travel that the camera trails by. */
const LAG_SECONDS = 0.09;
const LAG_RATE = 5;
const SETTLING_RATE = 9;
/** Over 1, the boom leans away from a wall that it meets, rather than scrape along it. */
const WALL_SHYNESS = 1.35;
/** When the game ends, the camera draws back to so many times its boom, to take in the scene. */
const PARTING = { reach: 4, rate: 1.2 };

/** Of the spring that the camera hangs back on: radians a second, and a damping under 1, so that it overshoots. */
const SPRING = { rate: 5, damping: 0.45, longestStep: 1 / 30 };

export interface ChaseRig {
  /** From the player to the camera, in the player's axes. */
  boom: ReadonlyVec3;
  /** Units ahead of the player at which the middle of the screen meets the line of fire. */
  aimDistance: number;
  fieldOfView: number;
  /** The shares by which a boost lengthens the boom and widens the view. */
  boost?: { stretch: number; widening: number };
}

export interface ChaseCamera {
  follow(frame: Frame, isBoosting?: boolean): void;
  shake: Shake['knock'];
}

/** Trails the player on a boom that is swept against the walls, so that it never shows their outside. */
export function createChaseCamera(
  eye: Eye,
  world: World,
  { boom, aimDistance, fieldOfView, boost = { stretch: 0, widening: 0 } }: ChaseRig,
): ChaseCamera {
  const { space } = world.level;
  const position = vector();
  const wanted = vector();
  const rest = vector();
  const reached = vector();
  const lag = vector();
  /** From the player to the camera, in the player's axes, so that turning never lags. */
  const offset = copyOf(boom);
  const facing = rotation();
  const hit = createHit();
  const shake = createShake();
  let reach = 1;
  const spring = { length: 0, speed: 0 };

  function pullSpring(toward: number, seconds: number): void {
    const step = Math.min(seconds, SPRING.longestStep);
    const pull = SPRING.rate * (toward - spring.length) - 2 * SPRING.damping * spring.speed;
    spring.speed += SPRING.rate * pull * step;
    spring.length += spring.speed * step;
  }

  /** The share of a move from a point that the walls allow. */
  const roomFor = (from: ReadonlyVec3, move: ReadonlyVec3) =>
    space.sweep(from, move, CAMERA_RADIUS, hit) ? hit.distance / vec3.length(move) : 1;

  /** Bends the boom along a wall in its way, so that the camera keeps its distance from a player who hugs one. */
  function slideAlongWall(move: Vec3): Vec3 {
    const room = roomFor(position, move);
    if (room === 1) return move;
    vec3.scale(rest, move, 1 - room);
    vec3.scaleAndAdd(rest, rest, hit.normal, -WALL_SHYNESS * vec3.dot(rest, hit.normal));
    vec3.add(reached, position, vec3.scale(move, move, room));
    return vec3.scaleAndAdd(move, move, rest, roomFor(reached, rest));
  }

  return {
    follow(frame, isBoosting = false) {
      const { seconds } = frame;
      pullSpring(Number(isBoosting), seconds);
      positionNow(position, world, world.player, frame);
      rotationNow(facing, world, world.player, frame);
      if (world.outcome !== 'running') reach = lerp(reach, PARTING.reach, easing(PARTING.rate, seconds));
      vec3.lerp(lag, lag, world.components.Motion.velocity[world.player], easing(LAG_RATE, seconds));
      // A narrow view is taken from lower down, which keeps the player on the screen.
      vec3.copy(wanted, boom)[1] *= Math.min(1, eye.widening);
      vec3.scale(
        wanted,
        vec3.transformQuat(wanted, wanted, facing),
        reach * (1 + boost.stretch * spring.length),
      );
      slideAlongWall(vec3.scaleAndAdd(wanted, wanted, lag, -LAG_SECONDS));
      vec3.lerp(offset, offset, toLocal(wanted, wanted, facing), easing(SETTLING_RATE, seconds));

      vec3.transformQuat(wanted, offset, facing);
      const room = roomFor(position, wanted);
      vec3.scaleAndAdd(position, position, wanted, room);
      const [left, up, ahead] = vec3.scale(offset, offset, room);

      turn(facing, facing, Math.atan2(left, aimDistance - ahead), -Math.atan2(up, aimDistance - ahead), 0);
      const widening = frame.bob ? boost.widening * spring.length : 0;
      eye.look(position, shake.apply(facing, frame), fieldOfView * (1 + widening));
    },
    shake: shake.knock,
  };
}
