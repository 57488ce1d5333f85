import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import type { Display } from '../../../../view/display';
import type { Lighting } from '../../../../view/lighting';
import { createOutlook } from '../outlook';
import { loadGround } from './ground';
import { paintPatterns } from './patterns';
import { loadPlants } from './plants';
import { loadSky } from './sky';
import { squareTexture } from './surfaces';

export { GOLDEN_HOUR } from './golden-hour';

export interface Landscape {
  /** Call between `painter.begin` and `painter.end`. Any other terrain object than the last is laid afresh. */
  draw(terrain: Terrain, eye: ReadonlyVec3): void;
  /** Does a frame's share of the work for a terrain that is to come, so that laying it is quick. */
  prepare(terrain: Terrain): void;
}

/**
 * Sky, land, water and plants. All that it makes is freed with the scene. One that `isEdited` draws every
 * tile, and lets its shadows follow a few frames behind each change.
 */
export async function loadLandscape(
  { scene, eye: viewer }: Display,
  lighting: Lighting,
  { isEdited = false } = {},
): Promise<Landscape> {
  const patterns = squareTexture(scene, paintPatterns(), Texture.WRAP_ADDRESSMODE);
  const outlook = createOutlook(viewer);
  const [ground, drawPlants] = await Promise.all([
    loadGround(scene, lighting, patterns, isEdited),
    loadPlants(scene, lighting, outlook.planes),
    loadSky(scene, lighting, patterns),
  ]);

  return {
    prepare: ground.prepare,
    draw(terrain, eye) {
      outlook.update();
      ground.draw(terrain, eye);
      drawPlants(terrain, eye);
    },
  };
}
