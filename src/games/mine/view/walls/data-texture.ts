import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';

/** Groups of four numbers in each row. */
export const TABLE_WIDTH = 1024;

/** Room for at least this many numbers, in whole rows. */
export function tableFor(numbers: number): Float32Array {
  return new Float32Array(4 * TABLE_WIDTH * Math.max(Math.ceil(numbers / (4 * TABLE_WIDTH)), 1));
}

/** Hands a table to the shaders, which read it with `lookUp`. */
export function tableTexture(scene: Scene, table: Float32Array): RawTexture {
  return RawTexture.CreateRGBATexture(
    table,
    TABLE_WIDTH,
    table.length / (4 * TABLE_WIDTH),
    scene,
    false,
    false,
    Constants.TEXTURE_NEAREST_SAMPLINGMODE,
    Constants.TEXTURETYPE_FLOAT,
  );
}
