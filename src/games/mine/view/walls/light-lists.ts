import { createCubeFinder } from '../../../../formats/mine/cube-finder';
import { createSpread } from '../../../../formats/mine/light-spread';
import { type Tile, tileStarts } from '../../../../formats/mine/light-tiles';
import type { Mine } from '../../../../formats/mine/mine';
import { vec3, vector } from '../../../../math/vector';
import { LIGHT_SIZE, type LightList } from '../../../../view/point-lights';
import { tableFor } from './data-texture';

/** The moving lights that reach each visible tile. It allocates only when it holds more than it ever has. */
export interface LightLists {
  /** Copies of the lights, those of one tile after those of another. It is replaced when it is outgrown. */
  table: Float32Array;
  /** By tile, counted in lights. */
  firsts: Int32Array;
  counts: Int32Array;
  /** Gives the length of all the lists together. */
  gather(lights: LightList, visible: Uint8Array, openness: ArrayLike<number>): number;
}

export function createLightLists(mine: Mine, tiles: readonly Tile[]): LightLists {
  const cubeAt = createCubeFinder(mine);
  const spread = createSpread(mine);
  const starts = tileStarts(mine, tiles);
  const firsts = new Int32Array(tiles.length);
  const counts = new Int32Array(tiles.length);
  /** A tile and a light by turns. */
  const pairs: number[] = [];
  const at = vector();

  function pairUp({ count, values }: LightList, visible: Uint8Array, openness: ArrayLike<number>): number {
    let total = 0;
    for (let first = 0; first < LIGHT_SIZE * count; first += LIGHT_SIZE) {
      const reach = values[first + 3];
      vec3.set(at, values[first], values[first + 1], values[first + 2]);
      const reached = spread.from(cubeAt(at), at, reach, openness);
      for (let index = 0; index < reached; index++) {
        const cube = spread.cubes[index];
        if (!visible[cube]) continue;
        for (let tile = starts[cube]; tile < starts[cube + 1]; tile++) {
          if (!spread.reaches(tiles[tile].side, at, reach)) continue;
          counts[tile]++;
          pairs[2 * total] = tile;
          pairs[2 * total++ + 1] = first;
        }
      }
    }
    return total;
  }

  const lists: LightLists = {
    table: tableFor(0),
    firsts,
    counts,
    gather(lights, visible, openness) {
      counts.fill(0);
      const total = pairUp(lights, visible, openness);
      if (LIGHT_SIZE * total > lists.table.length) lists.table = tableFor(2 * LIGHT_SIZE * total);
      // Each list is filled from its end.
      for (let tile = 0, end = 0; tile < tiles.length; tile++) {
        end += counts[tile];
        firsts[tile] = end;
      }
      for (let pair = 0; pair < total; pair++) {
        const to = LIGHT_SIZE * --firsts[pairs[2 * pair]];
        const from = pairs[2 * pair + 1];
        for (let part = 0; part < LIGHT_SIZE; part++) lists.table[to + part] = lights.values[from + part];
      }
      return total;
    },
  };
  return lists;
}
