import { decodeText, parseJson } from '../json/checked-json';
import { widthOf } from './arena';
import { findProblems } from './problems';
import { parseTerrain, type Terrain } from './schema';

export const MOST_TERRAIN_BYTES = 8e6;

/** Reads a `*.terrain.json` file. An error names the file, the place in it and the cause. */
export function readTerrain(bytes: Uint8Array, file: string): Terrain {
  if (bytes.length > MOST_TERRAIN_BYTES)
    throw new Error(`${file}: a terrain may be ${MOST_TERRAIN_BYTES / 1e6} MB at most`);
  return parseTerrain(parseJson(decodeText(bytes), file), file);
}

export function describeTerrain(terrain: Terrain) {
  const { name, tiles, heights, trees, flocks, waterLevel } = terrain;
  const sorted = heights.toSorted();
  return {
    name,
    tiles,
    width: widthOf(terrain),
    vertices: heights.length,
    lowest: Math.round(100 * sorted[0]) / 100,
    highest: Math.round(100 * sorted[sorted.length - 1]) / 100,
    percentWater: Math.round((100 * heights.filter((height) => height < waterLevel).length) / heights.length),
    trees: trees.length,
    flocks: flocks.length,
    objects: 1 + trees.length + flocks.length,
    problems: findProblems(terrain).map(({ message }) => message),
  };
}
