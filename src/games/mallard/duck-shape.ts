import source from '../../../assets/models/mallard/duck.model.json';
import { createFigure } from '../../formats/model/figure';
import { checkModel } from '../../formats/model/schema';
import { type ReadonlyQuat, toLocal } from '../../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { indexMesh } from '../../space/box-tree';
import { Probe } from '../../space/probe';
import { timeToReach } from '../../space/spheres';
import { firstCrossed } from '../../space/triangle-ray';

/** The radius of a sphere that holds the model in every pose. */
export const DUCK_REACH = 1.3;

const FILE = 'duck.model.json';
const figure = createFigure(checkModel(source, FILE), FILE);

/** No tree of boxes would stay true as the wings move, so every triangle is always a candidate. */
function probeOfAll(corners: Float32Array): Probe {
  const indices = Uint32Array.from({ length: corners.length / 3 }, (_, corner) => corner);
  const probe = new Probe(indexMesh({ positions: corners, indices }));
  probe.candidateCount = indices.length / 3;
  probe.candidates.set(indices.subarray(0, probe.candidateCount));
  return probe;
}

figure.pose(0);
const probe = probeOfAll(figure.corners);
const start = vector();
const heading = vector();

/** How far along a unit ray it first meets the finest model's triangles, posed at `wingPhase`; Infinity for a miss. */
export function rayHitsDuck(
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
  position: ReadonlyVec3,
  facing: ReadonlyQuat,
  wingPhase: number,
): number {
  if (timeToReach(from, direction, position, DUCK_REACH) === Infinity) return Infinity;
  toLocal(start, vec3.subtract(start, from, position), facing);
  toLocal(heading, direction, facing);
  figure.pose(wingPhase);
  probe.reach = Infinity;
  firstCrossed(probe, figure.corners, start, heading);
  return probe.reach;
}
