import source from '../../../assets/models/mallard/duck.model.json';
import { createFigure, type Figure } from '../../formats/model/figure';
import { checkModel } from '../../formats/model/schema';
import { type ReadonlyQuat, toLocal } from '../../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { timeToReach } from '../../space/spheres';
import { firstCrossed, probeOfAll } from '../../space/triangle-ray';

/** The radius of a sphere that holds the model in every pose. */
export const DUCK_REACH = 1.3;

const FILE = 'duck.model.json';
const start = vector();
const heading = vector();

/** How far along a unit ray it first meets a figure's triangles, posed at `wingPhase`; Infinity for a miss. */
export function rayTestFor(figure: Figure) {
  const probe = probeOfAll(figure.corners);
  return (
    from: ReadonlyVec3,
    direction: ReadonlyVec3,
    position: ReadonlyVec3,
    facing: ReadonlyQuat,
    wingPhase: number,
  ): number => {
    if (timeToReach(from, direction, position, DUCK_REACH) === Infinity) return Infinity;
    toLocal(start, vec3.subtract(start, from, position), facing);
    toLocal(heading, direction, facing);
    figure.pose(wingPhase);
    probe.reach = Infinity;
    firstCrossed(probe, figure.corners, start, heading);
    return probe.reach;
  };
}

export const rayHitsDuck = rayTestFor(createFigure(checkModel(source, FILE), FILE));
