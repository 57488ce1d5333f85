import { NOBODY } from '../../../../../components/identity';
import { targetAhead } from '../../../../../systems/aiming';
import { DEGREE } from '../../../../math/trig';
import { type Vec3, vec3 } from '../../../../math/vector';
import { nearest } from '../../../../sim/census';
import { referenceTo, resolve } from '../../../../sim/entities';
import { leadPoint } from '../../../../space/spheres';
import type { DogfightWorld } from '../../state';
import { cannon } from '../archetypes';
import { REACTOR_AT } from '../hull';
import { fightersIn } from './waves';

/** Radians and units within which aiming at an enemy makes it the target. */
const LOCK = { cone: 8 * DEGREE, reach: 260 };

/** The target is what the player last aimed at. When that is gone, it is the reactor or the nearest fighter. */
export function chooseTarget(world: DogfightWorld): void {
  const { state, player } = world;
  let target = targetAhead(world, player, LOCK.cone, LOCK.reach);
  target ||= resolve(world, state.target);
  target ||= state.isReactorExposed ? resolve(world, state.reactor) : nearest(world, fightersIn(world));
  state.target = target === NOBODY ? NOBODY : referenceTo(world, target);
}

/** Where to aim so as to hit the target, if there is one. */
export function leadOfTarget(out: Vec3, world: DogfightWorld): Vec3 | undefined {
  const { Pose, Motion } = world.components;
  const target = resolve(world, world.state.target);
  if (target === NOBODY) return undefined;
  return leadPoint(
    out,
    Pose.position[world.player],
    cannon.shotSpeed,
    Pose.position[target],
    Motion.velocity[target],
  );
}

/** The reactor once it can be hurt, and until then the target. There is none between waves. */
export function goalInFlight(out: Vec3, world: DogfightWorld): Vec3 | undefined {
  if (world.state.isReactorExposed) return vec3.copy(out, REACTOR_AT);
  const target = resolve(world, world.state.target);
  return target === NOBODY ? undefined : vec3.copy(out, world.components.Pose.position[target]);
}
