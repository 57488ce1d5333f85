import { NOBODY } from '../../../components/identity';
import { pointAcross } from '../../formats/mine/spots';
import { vec3, vector } from '../../math/vector';
import { ticksIn } from '../../sim/time';
import { centreOf } from '../../space/cells';
import { type Errand, isClearRun } from './guide';
import type { MineWorld } from './state';

/** How long it tries for one cube before it picks another. */
const PATIENCE_TICKS = ticksIn(20);
/** How far across a cube lie the points that it circles by, when it can go nowhere else. */
const CIRCUIT = [
  [0.3, 0.5, 0.3],
  [0.7, 0.5, 0.3],
  [0.7, 0.5, 0.7],
  [0.3, 0.5, 0.7],
];
const TICKS_A_LEG = ticksIn(3);

/** Errands for a pilot with nothing to do: the cube that it has gone longest without, and the nearest of those. */
export function createExplorer(world: MineWorld): () => Errand {
  const { mine } = world.level.works;
  const here = world.components.Pose.position[world.player];
  const visitTicks = new Int32Array(mine.cubes.length).fill(-1);
  const at = vector();
  let goal = 0;
  let untilTick = 0;

  return () => {
    const { graph, cellAt, pathsTo } = world.level.ways[1];
    const cube = cellAt(here);
    visitTicks[cube] = world.tick;
    if (cube === goal || world.tick >= untilTick) {
      visitTicks[goal] = world.tick;
      const { distances } = pathsTo(cube);
      goal = cube;
      for (const [other, tick] of visitTicks.entries()) {
        const isBetter = (tick - visitTicks[goal] || distances[other] - distances[goal]) < 0;
        if (isBetter && distances[other] < Infinity) goal = other;
      }
      untilTick = world.tick + PATIENCE_TICKS;
    }
    centreOf(at, graph, goal);
    if (goal === cube) {
      const point = pointAcross(mine, cube, CIRCUIT[Math.floor(world.tick / TICKS_A_LEG) % CIRCUIT.length]);
      if (isClearRun(world, point)) vec3.copy(at, point);
    }
    return { name: 'passage', at, cube: goal, entity: NOBODY, paths: pathsTo(goal) };
  };
}
