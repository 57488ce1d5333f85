import { Camera } from '@babylonjs/core/Cameras/camera';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { quat, type ReadonlyQuat, rotation, toLocal } from '../math/rotation';
import { FORWARD, type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';

export interface Viewpoint {
  readonly position: ReadonlyVec3;
  readonly facing: ReadonlyQuat;
}

/** The camera, in the simulation's terms. */
export interface Eye extends Viewpoint {
  readonly camera: Camera;
  /** How many times wider the player's setting makes the view. A gun in view is held that much nearer. */
  readonly widening: number;
  /** `fieldOfView` is the game's own, in radians across the shorter side of the screen. */
  look(position: ReadonlyVec3, facing: ReadonlyQuat, fieldOfView: number): void;
  /**
   * Where a point appears: right and up from the middle of the screen, in halves of its shorter side,
   * and then its depth, which is negative behind the eye.
   */
  project(out: Vec3, point: ReadonlyVec3): Vec3;
  /** The direction in the world of a pixel of the page. */
  directionThrough(out: Vec3, x: number, y: number): Vec3;
  /** While there is one, `look` uses it in place of the game's, and a game draws nothing that is held in view. */
  free?: Viewpoint;
}

export function createEye(scene: Scene, wishes: { readonly fieldOfView: number }): Eye {
  const mount = new TransformNode('eye', scene);
  const mountRotation = new Quaternion();
  mount.rotationQuaternion = mountRotation;
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  camera.setTarget(new Vector3(...FORWARD));
  camera.parent = mount;
  camera.minZ = 0.1;
  camera.maxZ = 3000;
  const position = vector();
  const facing = rotation();
  let widening = 1;

  return {
    get widening() {
      return widening;
    },
    camera,
    position,
    facing,
    look(ownPosition, ownFacing, fieldOfView) {
      const from = this.free?.position ?? ownPosition;
      const toward = this.free?.facing ?? ownFacing;
      vec3.copy(position, from);
      quat.copy(facing, toward);
      mount.position.set(from[0], from[1], from[2]);
      mountRotation.set(toward[0], toward[1], toward[2], toward[3]);
      mount.computeWorldMatrix(true);
      camera.fov = fieldOfView * wishes.fieldOfView;
      widening = Math.tan(camera.fov / 2) / Math.tan(fieldOfView / 2);
      camera.fovMode =
        innerWidth < innerHeight ? Camera.FOVMODE_HORIZONTAL_FIXED : Camera.FOVMODE_VERTICAL_FIXED;
    },
    directionThrough(out, x, y) {
      const scale = Math.tan(camera.fov / 2) / Math.min(innerWidth, innerHeight);
      vec3.set(out, (innerWidth - 2 * x) * scale, (innerHeight - 2 * y) * scale, 1);
      return vec3.transformQuat(out, vec3.normalize(out, out), facing);
    },
    project(out, point) {
      toLocal(out, vec3.subtract(out, point, position), facing);
      const scale = 1 / (Math.max(Math.abs(out[2]), 1e-6) * Math.tan(camera.fov / 2));
      return vec3.set(out, -out[0] * scale, out[1] * scale, out[2]);
    },
  };
}
