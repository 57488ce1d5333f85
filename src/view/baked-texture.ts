import { Constants } from '@babylonjs/core/Engines/constants';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { ProceduralTexture } from '@babylonjs/core/Materials/Textures/Procedurals/proceduralTexture';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';

interface Recipe {
  /** Holds light above 1. */
  isBright?: boolean;
  /** Makes a cube, whose shader is told its `face`. */
  isCube?: boolean;
  /** Makes an array, whose shader is told its `layerNum`. */
  layers?: number;
  vectors?: Record<string, Vector3>;
}

/** A texture that a shader paints before the first frame, and again whenever a lost context comes back. */
export async function bakeTexture(
  scene: Scene,
  size: number,
  fragmentSource: string,
  { isBright, isCube, layers, vectors = {} }: Recipe,
): Promise<BaseTexture> {
  const shape = layers ? { width: size, height: size, layers } : size;
  const type = isBright ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE;
  const texture = new ProceduralTexture('baked', shape, { fragmentSource }, scene, null, true, isCube, type);
  texture.refreshRate = 0;
  // Babylon sets this uniform for an array, but forgets to look it up.
  if (layers) texture.setInt('layerNum', 0);
  for (const [name, value] of Object.entries(vectors)) texture.setVector3(name, value);
  // Babylon frees a procedural texture's pixels, but not its framebuffer or its shader.
  const framebuffer = scene
    .getEngine()
    ._renderTargetWrapperCache.find((each) => each.texture === texture.getInternalTexture());
  texture.onDisposeObservable.add(() => {
    framebuffer?.dispose(true);
    texture.reset();
  });
  await new Promise((resolve) => texture.executeWhenReady(resolve));
  return texture;
}
