import { type Quat, rotation, turn } from '../math/rotation';
import { clamp } from '../math/scalar';
import { type Vec3, vec3, vector } from '../math/vector';
import type { Eye } from './eye';

/** At full recoil a gun slides back by `kick` and tips up by `climb` radians. `length` is to its muzzle. */
export interface GunShape {
  length: number;
  kick: number;
  climb: number;
  /** Under 1 it is drawn smaller and nearer, which looks the same but keeps it out of walls. */
  scale?: number;
}

/** Where the breech is held on a square screen, from the eye. */
const HOLD = { right: 0.23, down: 0.26, ahead: 0.6 };
/** Wider screens than this hold it no further out. */
const WIDEST_ASPECT = 1.5;
/** In radians, so that it seems to point at the middle of the view. */
const AIM = { yaw: -0.07, pitch: 0.05 };
/** A gun that is put away sinks, and tips down by `dip` radians. */
const STOW = { drop: 0.45, dip: 0.7 };

const pose = { position: vector(), facing: rotation() };

/**
 * The pose of a gun held in view, which holds until the next call. `recoil` and `lowered` are from 0 to 1,
 * and `sway` is in units to the right. Writes where the muzzle is to `muzzle`.
 */
export function holdGun(
  eye: Pick<Eye, 'position' | 'facing' | 'widening'>,
  { length, kick, climb, scale = 1 }: GunShape,
  { recoil, lowered, sway = 0 }: { recoil: number; lowered: number; sway?: number },
  muzzle: Vec3,
): { position: Vec3; facing: Quat } {
  const { position, facing } = pose;
  const aspect = innerWidth / innerHeight;
  // A tall screen sees further down, so the gun follows its lower edge.
  const tallness = Math.max(1, 1 / aspect);
  const right = HOLD.right * clamp(aspect, 0.75, WIDEST_ASPECT) + sway;
  vec3.set(
    position,
    -right,
    -(HOLD.down + STOW.drop * lowered) * tallness,
    (HOLD.ahead - kick * recoil) / eye.widening,
  );
  vec3.scaleAndAdd(position, eye.position, vec3.transformQuat(position, position, eye.facing), scale);
  turn(facing, eye.facing, AIM.yaw, AIM.pitch * tallness + climb * recoil - STOW.dip * lowered, 0);
  vec3.add(muzzle, position, vec3.transformQuat(muzzle, vec3.set(muzzle, 0, 0, length * scale), facing));
  return pose;
}
