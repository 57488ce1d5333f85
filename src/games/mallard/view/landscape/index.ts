import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import type { Painter } from '../../../../view/painter';
import { loadGround } from './ground';
import { paintPatterns } from './patterns';
import { createPlants, type LandscapeModel } from './plants';
import { loadSky } from './sky';
import { squareTexture } from './surfaces';

export { GOLDEN_HOUR } from './golden-hour';
export { LANDSCAPE_MODELS } from './plants';

export interface Landscape {
  /** Call between `painter.begin` and `painter.end`. Any other terrain object than the last is laid afresh. */
  draw(terrain: Terrain, eye: ReadonlyVec3): void;
}

/**
 * Sky, land, water and plants. All that it makes is freed with the scene. One that `isEdited` draws every
 * tile, and lets its shadows follow a few frames behind each change.
 */
export async function loadLandscape(
  scene: Scene,
  { lighting, models }: Painter<LandscapeModel>,
  { isEdited = false } = {},
): Promise<Landscape> {
  const patterns = squareTexture(scene, paintPatterns(), Texture.WRAP_ADDRESSMODE);
  const [ground] = await Promise.all([
    loadGround(scene, lighting, patterns, isEdited),
    loadSky(scene, lighting, patterns),
  ]);
  const drawPlants = createPlants(models);

  return {
    draw(terrain, eye) {
      ground.draw(terrain, eye);
      drawPlants(terrain, eye);
    },
  };
}
