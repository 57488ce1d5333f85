import { fromAxisAngle, lookAlong, quat, rotation } from '../../../math/rotation';
import { smoothstep } from '../../../math/scalar';
import { TAU } from '../../../math/trig';
import { FORWARD, type ReadonlyVec3, RIGHT, UP, vec3, vector } from '../../../math/vector';
import type { ModelBatch } from '../../../view/models';
import { type Body, SIGHT } from '../level';
import { surge } from '../rules/heartbeat';

const LEAFLETS = 3;
/** Radians. */
const WIDEST = 1;
/** The rims reach into the wall, so that no gap shows when it swells. */
const OVERSIZE = 1.06;
/** In the valve's radii: it is held open for whatever comes between these. */
const HELD_OPEN = [1.6, 3] as const;

const place = rotation();
const step = rotation();
const hinge = vector();

/** The leaflets flap with each beat, and stand aside for the player, since they are only scenery. */
export function drawValve(
  leaflet: ModelBatch,
  { centre, axis, radius }: Body['valve'],
  eye: ReadonlyVec3,
  beatPhase: number,
): void {
  const distance = vec3.distance(eye, centre);
  if (distance > SIGHT) return;
  const open = Math.max(surge(beatPhase), 1 - smoothstep(HELD_OPEN[0], HELD_OPEN[1], distance / radius));
  for (let index = 0; index < LEAFLETS; index++) {
    quat.multiply(place, lookAlong(place, axis), fromAxisAngle(step, FORWARD, (TAU * index) / LEAFLETS));
    vec3.scaleAndAdd(hinge, centre, vec3.transformQuat(hinge, UP, place), radius * OVERSIZE);
    quat.multiply(place, place, fromAxisAngle(step, RIGHT, -WIDEST * open));
    leaflet.add(
      hinge,
      place,
      radius * OVERSIZE,
      0,
      1 - smoothstep(0.5, 0.95, vec3.distance(eye, hinge) / radius),
    );
  }
}
