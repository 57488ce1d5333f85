import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import '@babylonjs/core/Shaders/postprocess.vertex';
import { QUALITIES, type Quality } from './quality';
import blurSource from './shaders/blur.fragment.glsl';
import brightSource from './shaders/bright.fragment.glsl';
import finishSource from './shaders/finish.fragment.glsl';
import { createWash, type Wash } from './wash';

/** The heights, in pixels, of the tight and the wide bloom. Being fixed, they look alike at any resolution. */
const BLOOM_HEIGHTS = [240, 80];

type Size = { readonly width: number; readonly height: number };

/** Turns the scene's linear light into the picture: bloom, tone mapping and a wash of colour at the edges. */
export interface Finish {
  setQuality(quality: Quality): void;
  wash: Wash['set'];
  /**
   * Puts another shader in place of finish.fragment.glsl, for good. It is also given the scene's `depth`,
   * the size of a `texel` and the `pixelAngle`, and the scene is no longer multisampled. Gives the scene's size.
   */
  replaceLastPass(source: string): Size;
}

export function createFinish(camera: Camera): Finish {
  Object.assign(ShaderStore.ShadersStore, {
    brightFragmentShader: brightSource,
    blurFragmentShader: blurSource,
    finishFragmentShader: finishSource,
  });
  const engine = camera.getEngine();
  const wash = createWash();
  const passes: PostProcess[] = [];
  let resolution = 1;
  let mostSamples = Infinity;

  /** Babylon reads `size` on every frame, so a pass follows the screen and the quality by itself. */
  const sizeOf = (height: () => number): Size => ({
    get width() {
      return Math.ceil((height() * engine.getRenderWidth(true)) / engine.getRenderHeight(true));
    },
    get height() {
      return Math.ceil(height());
    },
  });

  function addPass(shader: string, heightOfInput: () => number, uniforms: string[], samplers: string[] = []) {
    const pass = new PostProcess(shader, shader, {
      camera,
      size: sizeOf(heightOfInput),
      uniforms,
      samplers,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      textureType: Constants.TEXTURETYPE_HALF_FLOAT,
    });
    passes.push(pass);
    return pass;
  }

  const sceneHeight = () => engine.getRenderHeight(true) * resolution;
  const bright = addPass('bright', sceneHeight, ['reach']);
  bright.onApply = (effect) => effect.setFloat2('reach', 0.3 / passes[1].width, 0.3 / passes[1].height);
  for (const height of BLOOM_HEIGHTS) {
    for (const [x, y] of [
      [1, 0],
      [0, 1],
    ]) {
      const blur = addPass('blur', () => height, ['stride']);
      blur.onApply = (effect) => effect.setFloat2('stride', x / blur.width, y / blur.height);
    }
  }
  // The tight bloom is what the first pass of the wide one is given.
  const tightBloom = passes[3];

  function addLastPass(shader: string, uniforms: string[] = [], samplers: string[] = []): PostProcess {
    const pass = addPass(
      shader,
      () => BLOOM_HEIGHTS[1],
      ['wash', ...uniforms],
      ['picture', 'tightBloom', ...samplers],
    );
    pass.onApply = (effect) => {
      effect.setTextureFromPostProcess('picture', bright);
      effect.setTextureFromPostProcess('tightBloom', tightBloom);
      effect.setArray4('wash', wash.shown);
    };
    return pass;
  }
  const film = addLastPass('finish');

  const finish: Finish = {
    setQuality(quality) {
      resolution = quality.resolution;
      const samples = Math.min(quality.samples, mostSamples);
      if (bright.samples !== samples) bright.samples = samples;
    },
    wash: wash.set,
    replaceLastPass(source) {
      film.dispose(camera);
      mostSamples = 1;
      bright.samples = 1;
      bright.onSizeChangedObservable.add(() =>
        bright.inputTexture.createDepthStencilTexture(0, false, false, 1, Constants.TEXTUREFORMAT_DEPTH24),
      );
      ShaderStore.ShadersStore.replacementFragmentShader = source;
      addLastPass('replacement', ['texel', 'pixelAngle'], ['depth']).onApplyObservable.add((effect) => {
        const { width, height, inputTexture } = bright;
        effect._bindTexture('depth', inputTexture.depthStencilTexture);
        effect.setFloat2('texel', 1 / width, 1 / height);
        effect.setFloat('pixelAngle', camera.fov / Math.min(width, height));
      });
      return sizeOf(sceneHeight);
    },
  };
  finish.setQuality(QUALITIES[0]);
  return finish;
}
