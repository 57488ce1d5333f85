import { createNoise2D } from 'simplex-noise';
import { BOUNDS, widthOf } from '../../formats/terrain/arena';
import { COVER, type Terrain, TREE_KINDS } from '../../formats/terrain/schema';
import { between, pick, seededRandom } from '../../math/random';
import { lerp, smoothstep } from '../../math/scalar';
import { heightOn } from '../../space/height-field';
import { tidyHeight } from './brushes';
import { addTree, HUNTER, move, type Place } from './things';

export const USUAL_TILES = 144;
const TILE_SIZE = 5;
const MEADOW_HEIGHT = 2;
/** The heights of black and of white in a picture. */
const PICTURE_HEIGHTS = [-10, 50] as const;
const TREE_TRIES = 420;
/** A rise of this much in one unit is too steep for grass. */
const BARE_SLOPE = 0.75;

/** Stands the hunter on the low, dry land that is nearest to the usual start. */
function ashore(terrain: Terrain): Terrain {
  const places: Place[] = [];
  for (let x = -BOUNDS.radius; x <= BOUNDS.radius; x += TILE_SIZE) {
    for (let z = -BOUNDS.radius; z <= BOUNDS.radius; z += TILE_SIZE) {
      if (Math.hypot(x, z) < BOUNDS.radius && heightOn(terrain, x, z) > 0.5) places.push([x, z]);
    }
  }
  const cost = ([x, z]: Place) =>
    Math.hypot(x - terrain.hunter[0], z - terrain.hunter[1]) + heightOn(terrain, x, z);
  return move(terrain, HUNTER, places.sort((one, other) => cost(one) - cost(other))[0] ?? terrain.hunter);
}

function terrainOf(tiles: number, heightAt: (x: number, z: number, corner: number) => number): Terrain {
  const side = tiles + 1;
  const along = (steps: number) => (steps - tiles / 2) * TILE_SIZE;
  const heights = Float32Array.from({ length: side * side }, (_, corner) =>
    tidyHeight(heightAt(along(corner % side), along(Math.floor(corner / side)), corner)),
  );
  const cover = COVER.grass.repeat(heights.length);
  return ashore({
    name: 'Untitled',
    tiles,
    tileSize: TILE_SIZE,
    waterLevel: 0,
    hunter: [0, -60],
    trees: [],
    flocks: [],
    heights,
    cover,
  });
}

/** Bare shores and cliffs, with reeds in the shallows where `isReedy` says. */
function weathered(terrain: Terrain, isReedy: (corner: number) => boolean): Terrain {
  const { heights, tiles } = terrain;
  const cover = Array.from(heights, (height, corner) => {
    if (height > -0.8 && height < 0.3 && isReedy(corner)) return COVER.reeds;
    const rise = Math.abs((heights[corner + tiles + 1] ?? height) - height);
    return height < 0.5 || rise > BARE_SLOPE * TILE_SIZE ? COVER.dirt : COVER.grass;
  });
  return { ...terrain, cover: cover.join('') };
}

export function flatTerrain(tiles = USUAL_TILES): Terrain {
  return terrainOf(tiles, () => MEADOW_HEIGHT);
}

/** A lake among wooded hills. */
export function noisyTerrain(seed: number, tiles = USUAL_TILES): Terrain {
  const random = seededRandom(seed);
  const noise = createNoise2D(() => between(random, 0, 1));
  const rough = (x: number, z: number) =>
    noise(x / 170, z / 170) + 0.45 * noise(x / 70, z / 70) + 0.15 * noise(x / 28, z / 28);
  const land = terrainOf(tiles, (x, z) => {
    const out = Math.hypot(x, z) + 20 * noise(x / 90 + 50, z / 90);
    return lerp(-5, 3, smoothstep(25, 85, out)) + smoothstep(70, 260, out) * (24 + 15 * rough(x, z));
  });
  let terrain = weathered(land, (corner) => noise((corner % (tiles + 1)) / 7, corner / (tiles + 1) / 7) > 0);
  const anywhere = () => between(random, -0.38, 0.38) * widthOf(land);
  for (let tries = 0; tries < TREE_TRIES; tries++) {
    const [x, z] = [anywhere(), anywhere()];
    const isClearOfHunter = Math.hypot(x - land.hunter[0], z - land.hunter[1]) > 20;
    if (isClearOfHunter && heightOn(land, x, z) > 1 && noise(x / 110, z / 110 + 90) > -0.1)
      terrain = addTree(terrain, [x, z], pick(random, TREE_KINDS), Math.round(between(random, 10, 19)));
  }
  return terrain;
}

/** `pixels` is RGBA, with a pixel for each corner. It lies as it is seen from the hunter's side, top edge farthest. */
export function picturedTerrain(pixels: ArrayLike<number>): Terrain {
  const count = pixels.length / 4;
  const land = terrainOf(Math.sqrt(count) - 1, (_x, _z, corner) => {
    const at = 4 * (count - 1 - corner);
    return lerp(...PICTURE_HEIGHTS, (pixels[at] + pixels[at + 1] + pixels[at + 2]) / (3 * 255));
  });
  return weathered(land, () => false);
}
