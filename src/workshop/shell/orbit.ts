import { lookAlong, rotation } from '../../math/rotation';
import { clamp } from '../../math/scalar';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import type { Eye } from '../../view/eye';

export interface Sphere {
  centre: ReadonlyVec3;
  radius: number;
}

/** A camera that circles a point. An editor may set any of its numbers. */
export interface Orbit {
  target: Vec3;
  distance: number;
  /** Radians. At 0 and 0 it looks along +Z, and a positive pitch looks down. */
  yaw: number;
  pitch: number;
  limits: { distance: [number, number]; pitch: [number, number] };
  /** By pixels dragged. */
  turn(right: number, down: number): void;
  pan(right: number, down: number): void;
  /** Moves the target right, up and ahead, on the level, in shares of the distance. */
  travel(right: number, up: number, ahead: number): void;
  zoom(factor: number): void;
  frame(sphere: Sphere): void;
  place(eye: Eye): void;
}

const FIELD_OF_VIEW = 0.9;
const RADIANS_A_PIXEL = 0.006;
const STEEPEST = 1.55;

export function createOrbit(): Orbit {
  const facing = rotation();
  const scratch = vector();

  const orbit: Orbit = {
    target: vector(),
    distance: 10,
    // From a slant, no arrow of a gizmo hides behind another.
    yaw: 0.45,
    pitch: 0.6,
    limits: { distance: [0.05, 2500], pitch: [-STEEPEST, STEEPEST] },
    turn(right, down) {
      orbit.yaw -= right * RADIANS_A_PIXEL;
      orbit.pitch = clamp(orbit.pitch + down * RADIANS_A_PIXEL, ...orbit.limits.pitch);
    },
    pan(right, down) {
      const unitsAPixel =
        (2 * orbit.distance * Math.tan(FIELD_OF_VIEW / 2)) / Math.min(innerWidth, innerHeight);
      vec3.transformQuat(scratch, vec3.set(scratch, right, down, 0), facing);
      vec3.scaleAndAdd(orbit.target, orbit.target, scratch, unitsAPixel);
    },
    travel(right, up, ahead) {
      const [sin, cos] = [Math.sin(orbit.yaw), Math.cos(orbit.yaw)];
      vec3.set(scratch, ahead * sin - right * cos, up, ahead * cos + right * sin);
      vec3.scaleAndAdd(orbit.target, orbit.target, scratch, orbit.distance);
    },
    zoom(factor) {
      orbit.distance = clamp(orbit.distance * factor, ...orbit.limits.distance);
    },
    frame({ centre, radius }) {
      vec3.copy(orbit.target, centre);
      orbit.distance = clamp(radius / Math.sin(FIELD_OF_VIEW / 2), ...orbit.limits.distance);
    },
    place(eye) {
      const { target, distance, yaw, pitch } = orbit;
      vec3.set(scratch, Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
      lookAlong(facing, scratch);
      eye.camera.minZ = distance / 100;
      eye.camera.maxZ = Math.max(3000, 10 * distance);
      eye.look(vec3.scaleAndAdd(scratch, target, scratch, -distance), facing, FIELD_OF_VIEW);
    },
  };
  return orbit;
}
