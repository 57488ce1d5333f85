import { vectorColumn } from '../../../../components/columns';
import { between, pick, randomDirection } from '../../../math/random';
import { fromAxisAngle, rotation } from '../../../math/rotation';
import { smoothstep } from '../../../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { centreOf } from '../../../space/cells';
import type { Painter } from '../../../view/painter';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { flowSpeed } from '../rules/heartbeat';
import type { ViralWorld } from '../state';
import type { Model } from './looks';

const MOST_CELLS = 800;
/** Blood cells for each cell of the level within reach, so that a narrow vessel is no more crowded than a wide one. */
const CROWDING = 9;
/** Units along the vessel from the eye. */
const REACH = 105;
const PLATELET_EVERY = 9;
/** Units from the eye between which a cell shrinks away, so that none ever blocks the view. */
const CLEAR_OF_EYE = [3, 9] as const;
/** They outrun the current that carries the player, which makes each surge plain to see. */
const HASTE = 1.7;

/** Red cells and platelets tumbling in the flow round the eye. They are scenery, and touch nothing. */
export function createBlood({ models, random }: Painter<Model>, world: ViralWorld) {
  const { cells, chart } = world.level;
  const positions = vectorColumn(MOST_CELLS);
  const flows = vectorColumn(MOST_CELLS);
  const axes = vectorColumn(MOST_CELLS);
  const ages = new Float32Array(MOST_CELLS);
  const lifetimes = new Float32Array(MOST_CELLS);
  const offset = vector();
  const tumble = rotation();
  let eyeCell = -1;
  let nearby: number[] = [];

  function scatter(index: number, age: number): void {
    const cell = pick(random, nearby);
    // Keeping toward the walls leaves the middle, where the fighting is, clear to see.
    const distance = (cells.graph.clearances[cell] - 1) * between(random, 0.55, 1);
    vec3.scaleAndAdd(
      positions[index],
      centreOf(offset, cells.graph, cell),
      randomDirection(axes[index], random),
      distance,
    );
    randomDirection(axes[index], random);
    vec3.copy(flows[index], chart.flow[cell]);
    lifetimes[index] = between(random, 3, 7);
    ages[index] = age * lifetimes[index];
  }

  function follow(eye: ReadonlyVec3): void {
    const cell = cells.cellAt(eye);
    if (cell === eyeCell) return;
    const { distances } = cells.pathsTo(cell);
    const jumped = eyeCell < 0 || distances[eyeCell] > REACH;
    eyeCell = cell;
    nearby = [...distances.keys()].filter((other) => distances[other] < REACH);
    if (jumped) for (let index = 0; index < MOST_CELLS; index++) scatter(index, between(random, 0, 1));
  }

  return (eye: ReadonlyVec3, beatPhase: number, { seconds, clock, strain }: Frame): void => {
    follow(eye);
    const wanted = Math.min(MOST_CELLS, nearby.length * CROWDING) / (1 + strain / 3);
    const step = flowSpeed(beatPhase) * HASTE * seconds;
    const steering = easing(3, seconds);

    for (let index = 0; index < MOST_CELLS; index++) {
      ages[index] += seconds;
      if (ages[index] >= lifetimes[index] && index < wanted) scatter(index, 0);
      const left = lifetimes[index] - ages[index];
      if (left <= 0) continue;
      const position = positions[index];
      vec3.lerp(flows[index], flows[index], chart.flow[cells.cellAt(position)], steering);
      vec3.scaleAndAdd(position, position, flows[index], step * (0.8 + (index % 5) * 0.1));

      const presence = smoothstep(0, 0.7, Math.min(ages[index], left));
      const size = presence * smoothstep(CLEAR_OF_EYE[0], CLEAR_OF_EYE[1], vec3.distance(position, eye));
      fromAxisAngle(tumble, axes[index], clock * (0.6 + (index % 7) * 0.25) + index);
      if (index % PLATELET_EVERY === 0) models.platelet.add(position, tumble, size * 0.4);
      else models.redCell.add(position, tumble, size * (0.62 + (index % 3) * 0.1));
    }
  };
}
