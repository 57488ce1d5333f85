import feather from '../../../../assets/models/mallard/feather.model.json?glb';
import gunBarrels from '../../../../assets/models/mallard/gun-barrels.model.json?glb';
import gunBlunderbuss from '../../../../assets/models/mallard/gun-blunderbuss.model.json?glb';
import gunFlak from '../../../../assets/models/mallard/gun-flak.model.json?glb';
import gunGatling from '../../../../assets/models/mallard/gun-gatling.model.json?glb';
import { rotation, turn } from '../../../math/rotation';
import { clamp } from '../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import type { Painter } from '../../../view/painter';

export const GUN_MODELS = { gunGatling, gunBarrels, gunBlunderbuss, gunFlak, feather } as const;

/** At full recoil a gun slides back by `kick` and tips up by `climb` radians. `length` is to its muzzle. */
const GUNS = {
  gatling: { model: 'gunGatling', length: 0.5, kick: 0.035, climb: 0.02 },
  blunderbuss: { model: 'gunBlunderbuss', length: 0.48, kick: 0.12, climb: 0.3 },
  flak: { model: 'gunFlak', length: 0.4, kick: 0.14, climb: 0.16 },
} as const;

/** Where the breech is held on a square screen, from the eye. */
const HOLD = { right: 0.23, down: 0.26, ahead: 0.6 };
/** Wider screens than this hold it no further out. */
const WIDEST_ASPECT = 1.5;
/** In radians, so that it seems to point at the middle of the view. */
const AIM = { yaw: -0.07, pitch: 0.05 };
/** A gun that is put away sinks, and tips down by `dip` radians. */
const STOW = { drop: 0.45, dip: 0.7 };

const position = vector();
const facing = rotation();

/** `spin` is in radians, and `recoil` and `lowered` are from 0 to 1. Writes where the muzzle is to `muzzle`. */
export function drawGun(
  models: Painter<keyof typeof GUN_MODELS>['models'],
  weapon: keyof typeof GUNS,
  eye: Pick<Eye, 'position' | 'facing'>,
  { spin, recoil, lowered }: { spin: number; recoil: number; lowered: number },
  muzzle: Vec3,
): void {
  const { model, length, kick, climb } = GUNS[weapon];
  const aspect = innerWidth / innerHeight;
  // A tall screen sees further down, so the gun follows its lower edge.
  const tallness = Math.max(1, 1 / aspect);
  const right = HOLD.right * clamp(aspect, 0.75, WIDEST_ASPECT);
  vec3.set(position, -right, -(HOLD.down + STOW.drop * lowered) * tallness, HOLD.ahead - kick * recoil);
  vec3.add(position, eye.position, vec3.transformQuat(position, position, eye.facing));
  turn(facing, eye.facing, AIM.yaw, AIM.pitch * tallness + climb * recoil - STOW.dip * lowered, 0);

  models[model].add(position, facing, 1);
  vec3.add(muzzle, position, vec3.transformQuat(muzzle, vec3.set(muzzle, 0, 0, length), facing));
  if (weapon === 'gatling') models.gunBarrels.add(position, turn(facing, facing, 0, 0, spin), 1);
}
