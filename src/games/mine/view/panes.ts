import { cornersOf, cubeOf, type Mine, NONE, type Side, sideNumber } from '../../../formats/mine/mine';
import type { Wall } from '../../../formats/mine/schema';
import { foldOf } from '../../../formats/mine/triangles';
import { vec3, vector } from '../../../math/vector';
import type { Painter } from '../../../view/painter';
import type { Pane } from '../../../view/sprites';
import paneSource from './shaders/pane.glsl';

/** In the order that pane.glsl numbers them. */
const KINDS: readonly Wall['kind'][] = ['glass', 'field'];

/** The mine's see-through walls, which are sorted and drawn with the sprites. */
export interface Panes {
  /** Call it while the painter's frame is open. `visible` is by cube, and `openness` by wall, from 0 to 1. */
  draw(visible: Uint8Array, openness: ArrayLike<number>): void;
}

function paneIn(mine: Mine, side: Side, kind: number): Pane {
  const fold = foldOf(mine, side);
  const corners = cornersOf(mine, side).map((_, step, all) =>
    vector(...mine.corners[all[(fold + step) % 4]]),
  );
  const [a, b, c, d] = corners;
  return {
    corners,
    middle: vec3.lerp(vector(), a, c, 0.5),
    width: (vec3.distance(a, b) + vec3.distance(c, d)) / 2,
    height: (vec3.distance(b, c) + vec3.distance(d, a)) / 2,
    kind,
  };
}

export function createPanes({ sprites }: Pick<Painter, 'sprites'>, mine: Mine): Panes {
  sprites.paintPanesWith(paneSource);
  const panes = mine.walls.flatMap((wall, index) => {
    if (!KINDS.includes(wall.kind)) return [];
    const side = sideNumber(wall);
    const beyond = cubeOf(mine.joins[side] === NONE ? side : mine.joins[side]);
    return { index, cube: wall.cube, beyond, pane: paneIn(mine, side, KINDS.indexOf(wall.kind)) };
  });

  return {
    draw(visible, openness) {
      for (const { index, cube, beyond, pane } of panes)
        if (openness[index] < 1 && (visible[cube] || visible[beyond])) sprites.addPane(pane, openness[index]);
    },
  };
}
