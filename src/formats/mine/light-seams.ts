import { vec3 } from '../../math/vector';
import { stopsLight, type Tile, wallAt } from './light-tiles';
import { type Mine, textureOf } from './mine';
import type { TextureName } from './schema';

/** Cosines of the sharpest bends that light is blended across, in rock and in anything else. */
const NATURAL_BEND = -0.5;
const BUILT_BEND = 0.8;

export const isNatural = (texture: TextureName): boolean =>
  texture === 'rock' || texture === 'ore' || texture === 'ice';

/**
 * Texels on the edges of neighbouring tiles lie on the same spot, and must hold the same light.
 * This links each such set in a ring: it gives the next texel round for each, or the texel itself.
 */
export function linkSeams(mine: Mine, tiles: readonly Tile[], span: number): Int32Array {
  const next = new Int32Array(tiles.length * span * span).map((_, texel) => texel);
  const cornerTexels = [0, span - 1, span * span - 1, span * (span - 1)];

  function link(one: number, other: number): void {
    for (let texel = next[one]; texel !== one; texel = next[texel]) if (texel === other) return;
    [next[one], next[other]] = [next[other], next[one]];
  }

  const edges = new Map<number, { tile: Tile; first: number; step: number }[]>();
  for (const [index, tile] of tiles.entries()) {
    for (let edge = 0; edge < 4; edge++) {
      const [from, to] = [edge, (edge + 1) % 4].sort((a, b) => tile.corners[a] - tile.corners[b]);
      const key = tile.corners[from] * mine.corners.length + tile.corners[to];
      const sharers = edges.get(key) ?? [];
      const step = (cornerTexels[to] - cornerTexels[from]) / (span - 1);
      sharers.push({ tile, first: index * span * span + cornerTexels[from], step });
      edges.set(key, sharers);
    }
  }

  const isRock = ({ side }: Tile) => isNatural(textureOf(mine, side));
  const isShut = ({ tile }: { tile: Tile }) => {
    const wall = wallAt(mine, tile.side);
    return wall !== undefined && stopsLight(wall) && !wall.startsOpen;
  };
  for (const sharers of edges.values()) {
    // Light must not creep under a door, but one that poses as a wall is blended with that wall.
    const isSill = sharers.some(isShut);
    for (const [index, one] of sharers.entries()) {
      for (const other of sharers.slice(0, index)) {
        if (isSill && isShut(one) === isShut(other)) continue;
        const sharpest = !isSill && isRock(one.tile) && isRock(other.tile) ? NATURAL_BEND : BUILT_BEND;
        if (vec3.dot(one.tile.normal, other.tile.normal) < sharpest) continue;
        for (let along = 0; along < span; along++)
          link(one.first + along * one.step, other.first + along * other.step);
      }
    }
  }
  return next;
}
