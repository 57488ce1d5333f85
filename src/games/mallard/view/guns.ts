import feather from '../../../../assets/models/mallard/feather.model.json?glb';
import gunBarrels from '../../../../assets/models/mallard/gun-barrels.model.json?glb';
import gunBlunderbuss from '../../../../assets/models/mallard/gun-blunderbuss.model.json?glb';
import gunFlak from '../../../../assets/models/mallard/gun-flak.model.json?glb';
import gunGatling from '../../../../assets/models/mallard/gun-gatling.model.json?glb';
import { turn } from '../../../math/rotation';
import type { Vec3 } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import { holdGun } from '../../../view/held-gun';
import type { Painter } from '../../../view/painter';

export const GUN_MODELS = { gunGatling, gunBarrels, gunBlunderbuss, gunFlak, feather } as const;

const GUNS = {
  gatling: { model: 'gunGatling', length: 0.5, kick: 0.035, climb: 0.02 },
  blunderbuss: { model: 'gunBlunderbuss', length: 0.48, kick: 0.12, climb: 0.3 },
  flak: { model: 'gunFlak', length: 0.4, kick: 0.14, climb: 0.16 },
} as const;

/** `spin` is in radians, and `recoil` and `lowered` are from 0 to 1. Writes where the muzzle is to `muzzle`. */
export function drawGun(
  models: Painter<keyof typeof GUN_MODELS>['models'],
  weapon: keyof typeof GUNS,
  eye: Pick<Eye, 'position' | 'facing' | 'widening'>,
  state: { spin: number; recoil: number; lowered: number },
  muzzle: Vec3,
): void {
  const { position, facing } = holdGun(eye, GUNS[weapon], state, muzzle);
  models[GUNS[weapon].model].add(position, facing, 1);
  if (weapon === 'gatling') models.gunBarrels.add(position, turn(facing, facing, 0, 0, state.spin), 1);
}
