import { vec3, vector } from '../../../math/vector';
import { isNatural } from '../light-seams';
import { type Tile, wallAt } from '../light-tiles';
import { cubeOf, type Mine, NONE, textureOf } from '../mine';
import { KEYS, WALL_KINDS } from '../schema';
import { surveyRock } from './rock-corners';

/** Groups of four numbers that describe a tile. See side.vertex.glsl for their order. */
export const TILE_SIZE = 16;
/** Units across one repeat of a built texture. */
const REPEAT = 10;
/** The layers of the two arrays of baked textures. The shaders number them straight through. */
export const NATURAL_LAYERS = ['rock', 'ore', 'ice', 'lava'] as const;
export const BUILT_LAYERS = ['plate', 'tread', 'hazard', 'conduit', 'screen', 'bars'] as const;
export const LAYERS = [...NATURAL_LAYERS, ...BUILT_LAYERS];
export const LOCKS = ['none', ...KEYS, 'trigger'] as const;

/** Each is one shader and one draw call. */
export const PASSES = ['stone', 'built', 'opening', 'sky', 'rib'] as const;
export type Pass = (typeof PASSES)[number];

export function passOf(mine: Mine, { side }: Tile): Pass {
  if (wallAt(mine, side)) return 'opening';
  const texture = textureOf(mine, side);
  if (texture === 'sky') return 'sky';
  return isNatural(texture) ? 'stone' : 'built';
}

function layerOf(mine: Mine, { side }: Tile): (typeof LAYERS)[number] {
  const kind = wallAt(mine, side)?.kind;
  if (kind === 'grating') return 'bars';
  const texture = textureOf(mine, side);
  return kind === 'door' || texture === 'sky' ? 'plate' : texture;
}

const along = vector();
const across = vector();
const upward = vector();

/**
 * Lays a flat picture on a tile, so that no deformity shears it: upright on a wall, and lengthwise
 * on a floor. Each corner's place runs from about 0 to 1. It leaves the picture's rightward in `along`.
 */
function project(mine: Mine, { corners, normal, side }: Tile) {
  const points = corners.map((corner) => mine.corners[corner]);
  const [a, b, c, d] = points;
  for (let axis = 0; axis < 3; axis++) {
    along[axis] = (b[axis] - a[axis] + c[axis] - d[axis]) / 2;
    across[axis] = (d[axis] - a[axis] + c[axis] - b[axis]) / 2;
  }
  const isUpright = Math.abs(normal[1]) < 0.7;
  const opensAlong = (axis: number) => mine.joins[6 * cubeOf(side) + 2 * axis] !== NONE;
  const lengthwise = opensAlong(0) && !opensAlong(2) ? 0 : 2;
  const isTurned = isUpright
    ? Math.abs(along[1]) * vec3.length(across) > Math.abs(across[1]) * vec3.length(along)
    : Math.abs(along[lengthwise]) < Math.abs(across[lengthwise]);
  if (isTurned) {
    vec3.copy(upward, along);
    vec3.negate(along, across);
    vec3.copy(across, upward);
  }
  const width = vec3.length(along) || 1;
  vec3.scale(along, along, (isUpright && across[1] < 0 ? -1 : 1) / width);
  const height = Math.abs(vec3.dot(vec3.cross(upward, normal, along), across)) || 1;
  const placesOn = (axis: typeof along, size: number) => {
    const places = points.map((point) => vec3.dot(point, axis) / size);
    const middle = (places[0] + places[1] + places[2] + places[3]) / 4;
    return places.map((place) => place - middle + 0.5);
  };
  return { us: placesOn(along, width), vs: placesOn(upward, height), width, height, isTurned };
}

/** Textures are made of half-width panels, so a side holds a whole number of those. */
const repeatsIn = (size: number) => Math.max(Math.round((2 * size) / REPEAT), 1) / 2;

/** All that the shaders need to know of each tile. */
export function tabulateTiles(mine: Mine, tiles: readonly Tile[]): Float32Array {
  const table = new Float32Array(4 * TILE_SIZE * tiles.length);
  const rockAt = surveyRock(mine, tiles);
  for (const [index, tile] of tiles.entries()) {
    const row = table.subarray(4 * TILE_SIZE * index);
    const layer = layerOf(mine, tile);
    const wall = wallAt(mine, tile.side);
    for (const [place, corner] of tile.corners.entries()) {
      row.set(mine.corners[corner], 4 * place);
      if (layer === 'bars' || !isNatural(layer)) continue;
      const { normal, isLoose, hollow, ore, ice } = rockAt(tile, corner);
      row[4 * place + 3] = +isLoose;
      row.set(normal, 16 + 4 * place);
      row[19 + 4 * place] = hollow;
      row[32 + place] = ore;
      row[36 + place] = ice;
    }
    row.set(tile.normal, 40);
    row[43] = LAYERS.indexOf(layer);
    if (passOf(mine, tile) === 'stone') continue;
    const { us, vs, width, height, isTurned } = project(mine, tile);
    row.set(along, 44);
    row.set(us, 48);
    row.set(vs, 52);
    row.set([width, height, repeatsIn(width), repeatsIn(height)], 56);
    if (wall) row.set([WALL_KINDS.indexOf(wall.kind), LOCKS.indexOf(wall.lock ?? 'none'), +isTurned], 60);
  }
  return table;
}
