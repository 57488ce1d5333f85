import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import { EffectRenderer, EffectWrapper } from '@babylonjs/core/Materials/effectRenderer';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import '@babylonjs/core/Shaders/postprocess.vertex';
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

const CUBE_FACES = 6;

async function paint(
  scene: Scene,
  target: RenderTargetWrapper,
  fragmentShader: string,
  { isCube, layers = 1, vectors = {} }: Recipe,
): Promise<void> {
  const engine = scene.getEngine();
  const uniforms = ['face', 'layerNum', ...Object.keys(vectors)];
  const brush = new EffectWrapper({ engine, fragmentShader, uniforms });
  await brush.effect.whenCompiledAsync();
  const renderer = new EffectRenderer(engine);
  renderer.saveStates();
  const parts = scene.isDisposed ? 0 : isCube ? CUBE_FACES : layers;
  for (let part = 0; part < parts; part++) {
    engine.bindFramebuffer(target, isCube ? part : 0, undefined, undefined, true, 0, isCube ? 0 : part);
    renderer.applyEffectWrapper(brush);
    brush.effect.setFloat('face', part).setInt('layerNum', part);
    for (const [name, value] of Object.entries(vectors)) brush.effect.setVector3(name, value);
    renderer.draw();
    const isLast = part === parts - 1;
    engine.unBindFramebuffer(target, !isLast);
    if (isLast && isCube && target.texture) engine.generateMipMapsForCubemap(target.texture);
  }
  renderer.restoreStates();
  renderer.dispose();
  brush.dispose();
}

/** A texture that a shader paints at once, and again whenever a lost context comes back. */
export async function bakeTexture(
  scene: Scene,
  size: number,
  fragmentSource: string,
  recipe: Recipe,
): Promise<BaseTexture> {
  const engine = scene.getEngine();
  const { isBright, isCube, layers } = recipe;
  const options = {
    type: isBright ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE,
    generateMipMaps: true,
    generateDepthBuffer: false,
  };
  const target = isCube
    ? engine.createRenderTargetCubeTexture(size, options)
    : engine.createRenderTargetTexture({ width: size, height: size, layers }, options);
  const texture = new BaseTexture(scene, target.texture);
  const repainting = engine.onContextRestoredObservable.add(() =>
    paint(scene, target, fragmentSource, recipe),
  );
  texture.onDisposeObservable.add(() => {
    repainting.remove();
    target.dispose(true);
  });
  await paint(scene, target, fragmentSource, recipe);
  return texture;
}
