import { between, seededRandom } from '../../math/random';
import {
  fromAxisAngle,
  lookAlong,
  type Quat,
  quat,
  type ReadonlyQuat,
  rotation,
  turn,
  UNTURNED,
} from '../../math/rotation';
import { DEGREE, TAU } from '../../math/trig';
import { FORWARD, ORIGIN, type ReadonlyVec3, UP, vec3, vector } from '../../math/vector';
import { spreadOverSphere } from '../texture/patterns';
import type { Part, Repeat } from './schema';
import { reverseWinding, type Surface } from './surface';

/** Scales, then turns, then moves. */
export interface Placement {
  scale: ReadonlyVec3;
  facing: ReadonlyQuat;
  position: ReadonlyVec3;
}

const AXES = [vector(1, 0, 0), UP, FORWARD];
const UNMOVED: Placement = { scale: [1, 1, 1], facing: UNTURNED, position: ORIGIN };

const step = rotation();

/** Turns about X, then Y, then Z. */
export function fromDegrees(out: Quat, degrees: ReadonlyVec3): Quat {
  quat.copy(out, UNTURNED);
  for (let axis = 0; axis < AXES.length; axis++) {
    quat.multiply(out, fromAxisAngle(step, AXES[axis], degrees[axis] * DEGREE), out);
  }
  return out;
}

export function placementOf({ scale, rotation: degrees, position }: Part): Placement {
  const facing = fromDegrees(rotation(), degrees);
  return { scale: typeof scale === 'number' ? [scale, scale, scale] : scale, facing, position };
}

export function copiesOf(repeat: Repeat): Placement[] {
  switch (repeat.kind) {
    case 'mirror':
      return [UNMOVED, { ...UNMOVED, scale: [-1, 1, 1] }];
    case 'ring':
      return Array.from({ length: repeat.count }, (_, index) => ({
        ...UNMOVED,
        facing: fromAxisAngle(rotation(), FORWARD, (TAU * index) / repeat.count),
      }));
    case 'sphere': {
      const random = seededRandom(repeat.seed);
      return spreadOverSphere(repeat.count, ...repeat.band).map((direction) => {
        const facing = lookAlong(rotation(), direction);
        const size = 1 - between(random, 0, repeat.vary);
        turn(facing, facing, 0, 0, between(random, 0, TAU));
        return { ...UNMOVED, facing, scale: [size, size, size] };
      });
    }
  }
}

export function place(surface: Surface, { scale, facing, position }: Placement): Surface {
  const vertices = surface.vertices.map(({ position: p, normal: n, uv, blend }) => {
    const point = vector(p[0] * scale[0], p[1] * scale[1], p[2] * scale[2]);
    const normal = vector(n[0] / scale[0], n[1] / scale[1], n[2] / scale[2]);
    vec3.add(point, vec3.transformQuat(point, point, facing), position);
    vec3.normalize(normal, vec3.transformQuat(normal, normal, facing));
    return { position: point, normal, uv, blend };
  });
  const placed = { ...surface, vertices, mirrored: scale[0] < 0 ? !surface.mirrored : surface.mirrored };
  return scale[0] * scale[1] * scale[2] < 0 ? reverseWinding(placed) : placed;
}
