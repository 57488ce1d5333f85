import type { Entity } from '../../components/identity';
import { blendRotations, type Quat, turn, turnUpright } from '../math/rotation';
import { type Vec3, vec3 } from '../math/vector';
import { archetypeOf } from '../sim/entities';
import type { World } from '../sim/world';
import type { Frame } from './presentation';

export function positionNow(out: Vec3, { components }: World, entity: Entity, { blend }: Frame): Vec3 {
  return vec3.lerp(out, components.PreviousPose.position[entity], components.Pose.position[entity], blend);
}

/** A person's own aim is shown ahead of the latest tick, not behind it, so that it never lags the mouse. */
export function rotationNow(out: Quat, world: World, entity: Entity, { blend, controls }: Frame): Quat {
  const { Pose, PreviousPose } = world.components;
  if (!controls || entity !== world.player) {
    return blendRotations(out, PreviousPose.rotation[entity], Pose.rotation[entity], blend);
  }
  const [yaw, pitch, roll] = controls.pendingTurn;
  const { motor } = archetypeOf(world, entity);
  if (motor?.kind === 'walk' || (motor?.kind === 'fly' && motor.upright))
    return turnUpright(out, Pose.rotation[entity], yaw, pitch);
  return turn(out, Pose.rotation[entity], yaw, pitch, roll);
}

/** The share of the way to its goal that an eased value goes in a frame, whatever the frame rate. */
export function easing(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}
