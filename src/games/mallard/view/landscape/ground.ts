import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import { addTile, cornerPositions, everyTile } from '../../../../space/height-field';
import type { Lighting } from '../../../../view/lighting';
import { chartCorners, SHORE_RANGE, SKYLINE_RANGE } from './charts';
import groundSource from './shaders/ground.fragment.glsl';
import vertexSource from './shaders/ground.vertex.glsl';
import heavensSource from './shaders/heavens.glsl';
import landSource from './shaders/land.glsl';
import waterSource from './shaders/water.glsl';
import { createShadows } from './shadows';
import { squareTexture, surroundingMesh } from './surfaces';
import { blockAt, tileGround } from './tiling';

export interface Ground {
  /** Any other terrain object than the last is laid afresh. */
  draw(terrain: Terrain, eye: ReadonlyVec3): void;
  prepare(terrain: Terrain): void;
}

/** Of each frame, for shadows that are catching up with an edit, and for those of a terrain to come. */
const SHADING_MS = { edited: 3, coming: 1 };

/** Land and water share one shader, so that the shore is a blend and not a line where two meshes cross. */
export async function loadGround(
  scene: Scene,
  lighting: Lighting,
  patterns: BaseTexture,
  isEdited: boolean,
): Promise<Ground> {
  const fragmentSource = [heavensSource, landSource, waterSource, groundSource].join('\n');
  const material = lighting.material('ground', vertexSource, fragmentSource, { attributes: ['position'] });
  material
    .setTexture('patterns', patterns)
    .setFloat('shoreRange', SHORE_RANGE)
    .setFloat('skylineRange', SKYLINE_RANGE);
  const oneTile: number[] = [];
  addTile(oneTile, 0, 1, 2);
  const [water, land] = [0, 1].map(() => surroundingMesh(scene, material, Array(12).fill(0), oneTile));

  const charts = new Map<string, RawTexture>();
  function setChart(name: string, pixels: Uint8Array): void {
    const old = charts.get(name);
    if (old && 4 * old.getSize().width ** 2 === pixels.length) {
      old.update(pixels);
      return;
    }
    const chart = squareTexture(scene, pixels, Texture.CLAMP_ADDRESSMODE);
    material.setTexture(name, chart);
    old?.dispose();
    charts.set(name, chart);
  }

  // The shader is compiled with the names that it has been given by then.
  setChart('cornerChart', new Uint8Array(4));
  setChart('shadeChart', new Uint8Array(4));
  material.setFloat('tiles', 1).setFloat('width', 1).setFloat('waterLevel', 0);
  await material.forceCompilationAsync(land);

  const shadows = createShadows(lighting.atmosphere.sunDirection);
  let laid: Terrain | undefined;
  /** The terrain whose shadows are shown, and the one whose shadows will be next. */
  let shaded: Terrain | undefined;
  let shading: Terrain | undefined;
  let column = Number.NaN;
  let row = Number.NaN;

  function lay(terrain: Terrain): void {
    const { tiles, tileSize, waterLevel } = terrain;
    const width = tiles * tileSize;
    material.setFloat('tiles', tiles).setFloat('width', width).setFloat('waterLevel', waterLevel);
    setChart('cornerChart', chartCorners(terrain));
    const level = new Float32Array(4).fill(waterLevel);
    water.setVerticesData('position', cornerPositions({ tiles: 1, tileSize: width, heights: level }));
    if (isEdited && tiles === laid?.tiles) {
      land.updateVerticesData('position', cornerPositions(terrain));
      return;
    }
    land.setIndices(oneTile);
    land.setVerticesData('position', cornerPositions(terrain), isEdited);
    if (isEdited) land.setIndices(everyTile(tiles));
    column = Number.NaN;
    shading = undefined;
    catchUpShade(terrain, Infinity);
  }

  function catchUpShade(terrain: Terrain, milliseconds: number): void {
    if (!shading && shaded === terrain) return;
    shading ??= terrain;
    const chart = shadows.workOn(shading, milliseconds);
    if (!chart) return;
    setChart('shadeChart', chart);
    [shaded, shading] = [shading, undefined];
  }

  function fitTiles(terrain: Terrain, eye: ReadonlyVec3): void {
    if (column === blockAt(terrain, eye[0]) && row === blockAt(terrain, eye[2])) return;
    column = blockAt(terrain, eye[0]);
    row = blockAt(terrain, eye[2]);
    land.setIndices(tileGround(terrain.tiles, column, row));
  }

  return {
    prepare: (terrain) => void shadows.workOn(terrain, SHADING_MS.coming),
    draw(terrain, eye) {
      if (terrain !== laid) lay(terrain);
      laid = terrain;
      if (isEdited) catchUpShade(terrain, SHADING_MS.edited);
      else fitTiles(terrain, eye);
    },
  };
}
