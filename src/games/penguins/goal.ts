import type { Vec3 } from '../../math/vector';
import { goalInFlight } from './dogfight/rules/targeting';
import { goalOnFoot } from './ship/bearings';
import { isOnFoot, type PenguinWorld } from './state';

/** Where the player should head next, in either stage. There is nowhere between two waves. */
export function goal(out: Vec3, world: PenguinWorld): Vec3 | undefined {
  return isOnFoot(world) ? goalOnFoot(out, world) : goalInFlight(out, world);
}
