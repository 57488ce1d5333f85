import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import type { Painter } from '../../../../view/painter';
import { loadGround } from './ground';
import { paintPatterns } from './patterns';
import { type LandscapeModel, plant } from './plants';
import { loadSky } from './sky';
import { squareTexture } from './surfaces';

export { GOLDEN_HOUR } from './golden-hour';
export { LANDSCAPE_MODELS } from './plants';

export interface Landscape {
  /** Call between `painter.begin` and `painter.end`. Any other terrain object than the last is laid afresh. */
  draw(terrain: Terrain, eye: ReadonlyVec3): void;
}

/** Sky, land, water and plants. All that it makes is freed with the scene. */
export async function loadLandscape(
  scene: Scene,
  { lighting, models }: Painter<LandscapeModel>,
): Promise<Landscape> {
  const patterns = squareTexture(scene, paintPatterns(), Texture.WRAP_ADDRESSMODE);
  const [ground] = await Promise.all([
    loadGround(scene, lighting, patterns),
    loadSky(scene, lighting, patterns),
  ]);
  let shown: Terrain | undefined;
  let layers: ((eye: ReadonlyVec3) => void)[] = [];

  return {
    draw(terrain, eye) {
      if (terrain !== shown) layers = [ground.lay(terrain), plant(terrain, models)];
      shown = terrain;
      for (const drawLayer of layers) drawLayer(eye);
    },
  };
}
