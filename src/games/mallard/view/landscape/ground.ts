import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import { addTile, cornerPositions } from '../../../../space/height-field';
import type { Lighting } from '../../../../view/lighting';
import { chartCorners, chartShade, SHORE_RANGE, SKYLINE_RANGE } from './charts';
import groundSource from './shaders/ground.fragment.glsl';
import vertexSource from './shaders/ground.vertex.glsl';
import heavensSource from './shaders/heavens.glsl';
import landSource from './shaders/land.glsl';
import waterSource from './shaders/water.glsl';
import { squareTexture, surroundingMesh } from './surfaces';
import { blockAt, tileGround } from './tiling';

export interface Ground {
  /** Replaces the last terrain, and returns what fits the tiles to the eye on each frame. */
  lay(terrain: Terrain): (eye: ReadonlyVec3) => void;
}

/** Land and water share one shader, so that the shore is a blend and not a line where two meshes cross. */
export async function loadGround(scene: Scene, lighting: Lighting, patterns: BaseTexture): Promise<Ground> {
  const fragmentSource = [heavensSource, landSource, waterSource, groundSource].join('\n');
  const material = lighting.material('ground', vertexSource, fragmentSource, { attributes: ['position'] });
  material
    .setTexture('patterns', patterns)
    .setFloat('shoreRange', SHORE_RANGE)
    .setFloat('skylineRange', SKYLINE_RANGE);
  const oneTile: number[] = [];
  addTile(oneTile, 0, 1, 2);
  const [water, land] = [0, 1].map(() => surroundingMesh(scene, material, Array(12).fill(0), oneTile));

  const charts = new Map<string, Texture>();
  function setChart(name: string, pixels: Uint8Array): void {
    const chart = squareTexture(scene, pixels, Texture.CLAMP_ADDRESSMODE);
    material.setTexture(name, chart);
    charts.get(name)?.dispose();
    charts.set(name, chart);
  }

  // The shader is compiled with the names that it has been given by then.
  setChart('cornerChart', new Uint8Array(4));
  setChart('shadeChart', new Uint8Array(4));
  material.setFloat('tiles', 1).setFloat('width', 1).setFloat('waterLevel', 0);
  await material.forceCompilationAsync(land);

  return {
    lay(terrain) {
      const { tiles, tileSize, waterLevel } = terrain;
      const width = tiles * tileSize;
      material.setFloat('tiles', tiles).setFloat('width', width).setFloat('waterLevel', waterLevel);
      setChart('cornerChart', chartCorners(terrain));
      setChart('shadeChart', chartShade(terrain, lighting.atmosphere.sunDirection));
      const level = new Float32Array(4).fill(waterLevel);
      water.setVerticesData('position', cornerPositions({ tiles: 1, tileSize: width, heights: level }));
      land.setIndices(oneTile);
      land.setVerticesData('position', cornerPositions(terrain));

      let column = Number.NaN;
      let row = Number.NaN;
      return (eye) => {
        if (column === blockAt(terrain, eye[0]) && row === blockAt(terrain, eye[2])) return;
        column = blockAt(terrain, eye[0]);
        row = blockAt(terrain, eye[2]);
        land.setIndices(tileGround(tiles, column, row));
      };
    },
  };
}
