import { lookAlong, rotation } from '../../../math/rotation';
import { clamp } from '../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../math/vector';
import type { ModelBatch } from '../../../view/model-batch';
import type { StormWorld } from '../state';

/** Units: from the ship to its shield, and from the middle of a cell to a corner. */
const RADIUS = 8;
const CELL = 0.5;
/** How many cells out from a blow its ripple runs, and how many are lit at once. */
const RINGS = 7;
const RIPPLE_WIDTH = 3.5;
const RIPPLE_SECONDS = 0.8;

/** The middles of a honeycomb's cells, on a plane that touches the shield. */
function honeycomb(): Vec3[] {
  const cells: Vec3[] = [];
  for (let column = -RINGS; column <= RINGS; column++) {
    for (let row = -RINGS; row <= RINGS; row++) {
      if (Math.abs(column + row) > RINGS) continue;
      cells.push(vector(1.5 * CELL * column, Math.sqrt(3) * CELL * (row + column / 2), RADIUS));
    }
  }
  return cells;
}

/** The shield is unseen until a blow sends a ripple through its cells. */
export function createShield(model: ModelBatch, world: StormWorld) {
  const cells = honeycomb();
  const facing = rotation();
  const point = vector();
  let age = Infinity;

  return {
    react(): void {
      for (const event of world.events) {
        if (event.type !== 'hurt' && event.type !== 'deflected') continue;
        if (event.entity !== world.player || world.components.Health.left[world.player] === 0) continue;
        lookAlong(facing, event.from);
        age = 0;
      }
    },
    draw(seconds: number): void {
      if (age > RIPPLE_SECONDS) return;
      const spent = age / RIPPLE_SECONDS;
      const front = 1 + (RINGS + 1) * Math.sqrt(spent);
      for (const cell of cells) {
        const behind = (front - Math.hypot(cell[0], cell[1]) / (Math.sqrt(3) * CELL)) / RIPPLE_WIDTH;
        const light = Math.min(clamp(4 * behind, 0, 1), 1 - behind) * (1 - spent);
        if (light > 0) model.add(vec3.transformQuat(point, cell, facing), facing, 0.93 * CELL, 0, 1 - light);
      }
      age += seconds;
    },
  };
}
