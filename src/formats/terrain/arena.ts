import { clamp } from '../../math/scalar';
import { heightOn } from '../../space/height-field';
import type { Terrain } from './schema';

/** Units from the middle of a terrain, and above its water, within which the hunter stays. */
export const BOUNDS = { radius: 130, height: 70 };
/** A terrain must be this wide to lie under the whole hunt. */
export const LEAST_WIDTH = 360;
/** A placed flock starts this far above the ground or the water. */
export const FLOCK_HEIGHT = 16;

export const widthOf = ({ tiles, tileSize }: Terrain) => tiles * tileSize;

export function surfaceOf(terrain: Terrain, x: number, z: number): number {
  return Math.max(heightOn(terrain, x, z), terrain.waterLevel);
}

/** A coordinate to a tenth of a unit, and on the terrain. */
export function onTerrain(terrain: Terrain, coordinate: number): number {
  const half = widthOf(terrain) / 2;
  return clamp(Math.round(10 * coordinate) / 10, -half, half) + 0;
}

/** The same land on tiles of another size. */
export function stretched(terrain: Terrain, tileSize: number): Terrain {
  const wider = { ...terrain, tileSize };
  const moved = (coordinate: number) => onTerrain(wider, (coordinate * tileSize) / terrain.tileSize);
  return {
    ...wider,
    hunter: [moved(terrain.hunter[0]), moved(terrain.hunter[1])],
    trees: terrain.trees.map(([kind, x, z, height]) => [kind, moved(x), moved(z), height]),
    flocks: terrain.flocks.map(([x, z, size]) => [moved(x), moved(z), size]),
  };
}

export function wideEnough(terrain: Terrain): Terrain {
  return widthOf(terrain) < LEAST_WIDTH ? stretched(terrain, LEAST_WIDTH / terrain.tiles) : terrain;
}

/** The nearest place that is within `radius` of the middle. */
export function drawnIn(x: number, z: number, radius: number): [number, number] {
  const share = Math.min(1, radius / Math.sqrt(x * x + z * z));
  return [share * x, share * z];
}

/** A terrain as the game takes it: wide enough, and with the hunter in bounds. */
export function fitForHunt(given: Terrain): Terrain {
  const terrain = wideEnough(given);
  return { ...terrain, hunter: drawnIn(...terrain.hunter, BOUNDS.radius) };
}
