import { NOBODY } from '../../../../components/identity';
import { forwardOf, lookAlong, type Quat, quat, rotation } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { DEGREE } from '../../../math/trig';
import { FORWARD, UP, vec3, vector } from '../../../math/vector';
import { least } from '../../../sim/census';
import { referenceTo, resolve } from '../../../sim/entities';
import type { Eye } from '../../../view/eye';
import { easing, positionNow, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { createShake } from '../../../view/shake';
import { surfaceAt } from '../marsh';
import { dogIn } from '../rules/dog';
import { ducksIn } from '../rules/ducks';
import type { HuntWorld } from '../state';

export const VIEWS = ['hunter', 'duck', 'dog', 'overhead'] as const;
export type View = (typeof VIEWS)[number];

const FIELD_OF_VIEW = 66 * DEGREE;
const GLIDE_RATE = 3.5;
/** Units behind and above what is followed, and how fast the camera catches up. */
const TRAIL = { duck: { back: 4.2, up: 1.5, rate: 6 }, dog: { back: 5, up: 1.9, rate: 4 } };
/** From the middle of the flocks' sky, in its radii. */
const OVERHEAD = vector(0, 0.85, -0.8);
/** Units that the eye keeps above the ground and the water. */
const CLEARANCE = 0.6;

/** The eye is a weighted average of all four views, and choosing one eases the weight over to it. */
export function createViewpoint(eye: Pick<Eye, 'look' | 'free'>, world: HuntWorld) {
  const poses = VIEWS.map((view) => ({
    view,
    weight: view === 'hunter' ? 1 : 0,
    at: vector(),
    facing: rotation(),
    heading: vec3.copy(vector(), FORWARD),
  }));
  const shake = createShake();
  const position = vector();
  const wanted = vector();
  const facing = rotation();
  const part = rotation();
  let chased = NOBODY;

  const gapToEye = (duck: number) => vec3.squaredDistance(world.components.Pose.position[duck], position);

  function trail(
    pose: (typeof poses)[number],
    entity: number,
    { back, up, rate }: typeof TRAIL.duck,
    frame: Frame,
  ): void {
    forwardOf(wanted, world.components.Pose.rotation[entity]);
    wanted[1] *= 0.4;
    vec3.normalize(pose.heading, vec3.lerp(pose.heading, pose.heading, wanted, easing(rate, frame.seconds)));
    vec3.scaleAndAdd(pose.at, positionNow(pose.at, world, entity, frame), pose.heading, -back);
    pose.at[1] += up;
    lookAlong(pose.facing, vec3.scaleAndAdd(wanted, pose.heading, UP, -0.1));
  }

  function place(pose: (typeof poses)[number], frame: Frame): void {
    if (pose.view === 'hunter') {
      positionNow(pose.at, world, world.player, frame);
      rotationNow(pose.facing, world, world.player, frame);
    } else if (pose.view === 'dog') trail(pose, dogIn(world), TRAIL.dog, frame);
    else if (pose.view === 'overhead') {
      const { flockRadius, waterLevel, ceiling } = world.level.land;
      vec3.scale(pose.at, OVERHEAD, flockRadius)[1] += (waterLevel + ceiling) / 2;
      lookAlong(pose.facing, vec3.negate(wanted, OVERHEAD));
    } else {
      const duck = resolve(world, chased) || least(ducksIn(world), gapToEye);
      if (duck === NOBODY) return;
      chased = referenceTo(world, duck);
      trail(pose, duck, TRAIL.duck, frame);
    }
  }

  function addRotation(sum: Quat, { facing: next, weight }: (typeof poses)[number]): void {
    quat.scale(part, next, quat.dot(sum, next) < 0 ? -weight : weight);
    for (let axis = 0; axis < 4; axis++) sum[axis] += part[axis];
  }

  const viewpoint = {
    view: 'hunter' as View,
    shake: shake.knock,
    /** How much of the eye is the hunter's, from 0 to 1. */
    firstPerson: () => (eye.free ? 0 : poses[0].weight),
    follow(frame: Frame): void {
      const share = frame.bob ? easing(GLIDE_RATE, frame.seconds) : 1;
      for (const pose of poses) pose.weight = lerp(pose.weight, Number(pose.view === viewpoint.view), share);
      const active = poses.filter(({ weight }) => weight > 1e-4);
      if (!active.some(({ view }) => view === 'duck')) chased = NOBODY;
      for (const pose of active) place(pose, frame);

      const total = active.reduce((sum, { weight }) => sum + weight, 0);
      vec3.zero(position);
      quat.set(facing, 0, 0, 0, 0);
      for (const pose of active) {
        vec3.scaleAndAdd(position, position, pose.at, pose.weight / total);
        addRotation(facing, pose);
      }
      position[1] = Math.max(position[1], surfaceAt(world.level, position[0], position[2]) + CLEARANCE);
      eye.look(position, shake.apply(quat.normalize(facing, facing), frame), FIELD_OF_VIEW);
    },
  };
  return viewpoint;
}
