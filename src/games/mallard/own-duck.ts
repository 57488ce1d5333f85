import { assemble } from '../../formats/model/assemble';
import { packModel } from '../../formats/model/compile';
import { figureOf } from '../../formats/model/figure';
import { type Joint, jointsOf } from '../../formats/model/joints';
import { FINE_STEP, merge, type Primitive } from '../../formats/model/merge';
import { openModel, pngIn } from '../../formats/model/open';
import { checkPart, type Model, type Part } from '../../formats/model/schema';
import { simplify } from '../../formats/model/simplify';
import { vec3, vector } from '../../math/vector';
import { DUCK_REACH } from './duck-shape';

/** A player's model, made ready to fly. */
export interface OwnDuck {
  /** For the picture. */
  glb: Uint8Array;
  /** For the bullets: the very triangles and joints of the picture's finest level. */
  finest: Primitive[];
  joints: Joint[];
}

/** For each level of detail. More would slow a sky of ducks, and the bullets that are tested against them. */
export const MOST_TRIANGLES = [3000, 240, 40];
const MEASURED_POSES = 32;
/** Of the reach, which leaves room for the poses between those that are measured. */
const FILLED_SHARE = 0.97;

/** The ducks' shader needs a joint, even if it carries nothing. */
const STILL = {
  name: 'still',
  pivot: [0, 0, 0],
  rest: [0, 0, 0],
  swing: [0, 0, 0],
  lag: [0, 0, 0],
  limp: [0, 0, 0],
} satisfies Model['joints'][number];

/** Centres a model, except across X where its joints mirror, and makes it as large as a duck. */
function fitted(model: Model, file: string): Model {
  const figure = figureOf(merge(assemble(model, file), FINE_STEP), jointsOf(model, file));
  const { corners } = figure;
  const middle = vector();
  figure.pose(0);
  for (const axis of [1, 2]) {
    const values = corners.filter((_, at) => at % 3 === axis).sort();
    middle[axis] = (values[0] + values[values.length - 1]) / 2;
  }
  let reach = FINE_STEP;
  const poses = model.joints.length > 0 ? MEASURED_POSES : 1;
  const corner = vector();
  for (let pose = 0; pose < poses; pose++) {
    figure.pose(pose / poses);
    for (let at = 0; at < corners.length; at += 3)
      reach = Math.max(
        reach,
        vec3.distance(vec3.set(corner, corners[at], corners[at + 1], corners[at + 2]), middle),
      );
  }
  const scale = (FILLED_SHARE * DUCK_REACH) / reach;
  const moved = (point: number[]) =>
    point.map((value, axis) => scale * (value - middle[axis])) as Part['position'];
  const wrapped = (parts: Part[]) => [
    { ...checkPart({ name: 'duck' }, file), scale, position: moved([0, 0, 0]), parts },
  ];
  return {
    ...model,
    joints:
      model.joints.length > 0
        ? model.joints.map((joint) => ({ ...joint, pivot: moved(joint.pivot) }))
        : [STILL],
    parts: wrapped(model.parts),
    simpler: model.simpler.map(wrapped),
  };
}

export async function readDuck(bytes: Uint8Array, file: string): Promise<OwnDuck> {
  const model = fitted(openModel(bytes, file).model, file);
  const own = [model.parts, ...model.simpler].map((_, level) => merge(assemble(model, file, level)));
  const levels = await Promise.all(
    MOST_TRIANGLES.map((most, level) => simplify(own[Math.min(level, own.length - 1)], most)),
  );
  const joints = jointsOf(model, file);
  const [first, second = first] = model.skins ?? [];
  const skins = [
    { skin: 'drake', texture: first },
    { skin: 'hen', texture: second },
  ];
  return {
    glb: await packModel(levels, joints, skins, (name) => pngIn(model, name)),
    finest: levels[0],
    joints,
  };
}
