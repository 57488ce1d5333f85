import { COVER, MOST_HEIGHT, type Terrain } from '../../formats/terrain/schema';
import { clamp, lerp, smoothstep } from '../../math/scalar';

export interface Dab {
  x: number;
  z: number;
  radius: number;
}

export type Cover = keyof typeof COVER;

/** Heights are kept to hundredths, so that files stay short. */
export const tidyHeight = (height: number) =>
  clamp(Math.round(100 * height) / 100, -MOST_HEIGHT, MOST_HEIGHT) + 0;

/** Visits each corner under a dab, in order, with a weight that fades from 1 in the middle to 0 at the rim. */
export function underDab(
  { tiles, tileSize }: Terrain,
  { x, z, radius }: Dab,
  visit: (corner: number, weight: number) => void,
): void {
  const [column, row] = [x / tileSize + tiles / 2, z / tileSize + tiles / 2];
  // However small, a dab reaches the nearest corner.
  const reach = Math.max(radius / tileSize, 0.75);
  for (let back = Math.max(0, Math.ceil(row - reach)); back <= Math.min(tiles, row + reach); back++) {
    for (
      let across = Math.max(0, Math.ceil(column - reach));
      across <= Math.min(tiles, column + reach);
      across++
    ) {
      const out = Math.sqrt((across - column) ** 2 + (back - row) ** 2) / reach;
      if (out < 1) visit(back * (tiles + 1) + across, smoothstep(1, 0, out));
    }
  }
}

function reshape(terrain: Terrain, dab: Dab, heightOf: (corner: number, weight: number) => number): Terrain {
  const heights = terrain.heights.slice();
  let changed = false;
  underDab(terrain, dab, (corner, weight) => {
    heights[corner] = tidyHeight(heightOf(corner, weight));
    changed ||= heights[corner] !== terrain.heights[corner];
  });
  return changed ? { ...terrain, heights } : terrain;
}

/** A negative `rise` digs. */
export function raise(terrain: Terrain, dab: Dab, rise: number): Terrain {
  return reshape(terrain, dab, (corner, weight) => terrain.heights[corner] + rise * weight);
}

/** Moves the ground a `share` of the way to `level`. */
export function flatten(terrain: Terrain, dab: Dab, level: number, share: number): Terrain {
  return reshape(terrain, dab, (corner, weight) =>
    lerp(terrain.heights[corner], level, Math.min(1, share * weight)),
  );
}

/** Moves each corner a `share` of the way to the mean of itself and its neighbours. */
export function smooth(terrain: Terrain, dab: Dab, share: number): Terrain {
  const { heights, tiles } = terrain;
  const side = tiles + 1;
  return reshape(terrain, dab, (corner, weight) => {
    const column = corner % side;
    const here = heights[corner];
    const beside = (column > 0 ? heights[corner - 1] : here) + (column < tiles ? heights[corner + 1] : here);
    const mean = (here + beside + (heights[corner - side] ?? here) + (heights[corner + side] ?? here)) / 5;
    return lerp(here, mean, Math.min(1, share * weight));
  });
}

export function paint(terrain: Terrain, dab: Dab, cover: Cover): Terrain {
  const marks = new TextEncoder().encode(terrain.cover);
  const mark = COVER[cover].charCodeAt(0);
  underDab(terrain, dab, (corner) => {
    marks[corner] = mark;
  });
  const painted = new TextDecoder().decode(marks);
  return painted === terrain.cover ? terrain : { ...terrain, cover: painted };
}
