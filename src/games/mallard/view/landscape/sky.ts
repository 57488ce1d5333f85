import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { Lighting } from '../../../../view/lighting';
import heavensSource from './shaders/heavens.glsl';
import skySource from './shaders/sky.fragment.glsl';
import vertexSource from './shaders/sky.vertex.glsl';
import { surroundingMesh } from './surfaces';

/** Draws the sky behind everything, in one call. */
export async function loadSky(scene: Scene, lighting: Lighting, patterns: BaseTexture): Promise<void> {
  const material = lighting.material('sky', vertexSource, [heavensSource, skySource].join('\n'), {
    attributes: ['position'],
  });
  material.setTexture('patterns', patterns);
  const overWholeScreen = [-1, -1, 0, 3, -1, 0, -1, 3, 0];
  await material.forceCompilationAsync(surroundingMesh(scene, material, overWholeScreen, [0, 1, 2]));
}
