import { type Vec3, vec3, vector } from '../../../math/vector';
import { isNatural } from '../light-seams';
import { pointOnTile, type Tile } from '../light-tiles';
import { cornersOf, type Mine, NONE, sideNumber, textureOf } from '../mine';

/** A corner whose sides' normals average shorter than this is a knife edge, and has no one way out. */
const LEAST_AGREEMENT = 0.4;
/** Cosines of the sharpest bends that are shaded smoothly at a corner that is held still. */
const SHARPEST_BEND = -0.5;
/** It is less round a wall, so that the tunnel behind a secret does not give it away. */
const SHARPEST_AT_SILL = 0.3;

/** How natural stone rounds a corner of the mine. */
export interface RockCorner {
  normal: Vec3;
  /** Whether the stone may be pushed in and out here. It may not where it meets anything built. */
  isLoose: boolean;
  /** From 0 on a flat or a ridge, toward 1 in a nook. */
  hollow: number;
  /** The shares of the sides round it. */
  ore: number;
  ice: number;
}

/** Gives the stone at one corner of a tile. Tiles that share a loose corner get the same, so they cannot part. */
export function surveyRock(mine: Mine, tiles: readonly Tile[]): (tile: Tile, corner: number) => RockCorner {
  const around: Tile[][] = mine.corners.map(() => []);
  const sills = new Set(mine.walls.flatMap((wall) => cornersOf(mine, sideNumber(wall))));
  const held = new Set(sills);
  for (const tile of tiles) {
    const isStone = mine.joins[tile.side] === NONE && isNatural(textureOf(mine, tile.side));
    for (const corner of tile.corners) {
      if (isStone) around[corner].push(tile);
      else held.add(corner);
    }
  }

  const inward = vector();
  function blend(sharers: readonly Tile[], corner: number): RockCorner {
    const rock = { normal: vector(), isLoose: false, hollow: 0, ore: 0, ice: 0 };
    const share = 1 / sharers.length;
    for (const { normal } of sharers) vec3.scaleAndAdd(rock.normal, rock.normal, normal, share);
    rock.isLoose = !held.has(corner) && vec3.length(rock.normal) > LEAST_AGREEMENT;
    vec3.normalize(rock.normal, rock.normal);
    for (const tile of sharers) {
      vec3.subtract(inward, pointOnTile(inward, mine, tile, 0.5, 0.5), mine.corners[corner]);
      rock.hollow += 2 * share * vec3.dot(rock.normal, vec3.normalize(inward, inward));
      const texture = textureOf(mine, tile.side);
      if (texture === 'ore' || texture === 'ice') rock[texture] += share;
    }
    rock.hollow = Math.max(rock.hollow, 0);
    return rock;
  }

  const shared = around.map(blend);
  return (tile, corner) => {
    if (shared[corner].isLoose) return shared[corner];
    const sharpest = sills.has(corner) ? SHARPEST_AT_SILL : SHARPEST_BEND;
    const alike = around[corner].filter(({ normal }) => vec3.dot(normal, tile.normal) > sharpest);
    return { ...blend(alike.includes(tile) ? alike : [...alike, tile], corner), isLoose: false };
  };
}
