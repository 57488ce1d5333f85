import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import '@babylonjs/core/Shaders/fxaa.fragment';
import '@babylonjs/core/Shaders/fxaa.vertex';
import '@babylonjs/core/Shaders/postprocess.vertex';
import { depthsOf } from './depth-texture';
import { QUALITIES, type Quality } from './quality';
import blurSource from './shaders/blur.fragment.glsl';
import brightSource from './shaders/bright.fragment.glsl';
import finishSource from './shaders/finish.fragment.glsl';
import stretchSource from './shaders/stretch.fragment.glsl';
import { createWash, type Wash } from './wash';

/** The heights, in pixels, over which the tight and the wide bloom are blurred. They look alike at any resolution. */
const TIGHT_HEIGHT = 240;
const WIDE_HEIGHT = 80;

/** Turns the scene's linear light into the picture: bloom, tone mapping and a wash of colour at the edges. */
export interface Finish {
  readonly quality: Quality;
  setQuality(quality: Quality): void;
  /** Whether the shaders of every quality are compiled. */
  isReady(): boolean;
  wash: Wash['set'];
  /**
   * Puts another shader in place of finish.fragment.glsl, for good. It is also given the scene's `depth`,
   * the size of a `texel` and the `pixelAngle`, and the scene is no longer multisampled.
   */
  replaceFilm(source: string): void;
}

export function createFinish(camera: Camera): Finish {
  Object.assign(ShaderStore.ShadersStore, {
    brightFragmentShader: brightSource,
    blurFragmentShader: blurSource,
    finishFragmentShader: finishSource,
    stretchFragmentShader: stretchSource,
  });
  const engine = camera.getEngine();
  const wash = createWash();
  let quality = QUALITIES[0];
  let mostSamples = Infinity;

  const aspect = () => engine.getRenderWidth(true) / engine.getRenderHeight(true);
  /** Babylon reads `size` on every frame, so a pass follows the screen and the quality by itself. */
  const sizeOf = (height: () => number) => ({
    get width() {
      return Math.round(height() * aspect()) || 1;
    },
    get height() {
      return Math.round(height()) || 1;
    },
  });
  const sceneSize = sizeOf(() => engine.getRenderHeight(true) * quality.resolution);
  const tightSize = sizeOf(() => TIGHT_HEIGHT * quality.resolution);
  const wideSize = sizeOf(() => WIDE_HEIGHT);

  /** `size` is that of its input. */
  function addPass(shader: string, size: typeof sceneSize, uniforms: string[], samplers: string[] = []) {
    return new PostProcess(shader, shader, {
      camera,
      size,
      uniforms,
      samplers,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      textureType:
        shader === 'stretch' ? Constants.TEXTURETYPE_UNSIGNED_BYTE : Constants.TEXTURETYPE_HALF_FLOAT,
    });
  }

  function addBlur(size: typeof sceneSize, height: number, across: number): PostProcess {
    const blur = addPass('blur', size, ['stride']);
    blur.onApply = (effect) =>
      effect.setFloat2('stride', across / (height * aspect()), (1 - across) / height);
    return blur;
  }

  const bright = addPass('bright', sceneSize, ['reach']);
  bright.onApply = (effect) => effect.setFloat2('reach', 0.3 / tightSize.width, 0.3 / tightSize.height);
  const blurs = [
    addBlur(tightSize, TIGHT_HEIGHT, 1),
    addBlur(tightSize, TIGHT_HEIGHT, 0),
    addBlur(wideSize, WIDE_HEIGHT, 1),
    addBlur(wideSize, WIDE_HEIGHT, 0),
  ];

  function addFilm(shader: string, uniforms: string[] = [], samplers: string[] = []): PostProcess {
    const pass = addPass(shader, wideSize, ['wash', ...uniforms], ['picture', 'tightBloom', ...samplers]);
    pass.onApply = (effect) => {
      effect.setTextureFromPostProcess('picture', bright);
      // The tight bloom is what the first pass of the wide one is given.
      effect.setTextureFromPostProcess('tightBloom', blurs[2]);
      effect.setArray4('wash', wash.shown);
    };
    return pass;
  }
  let film = addFilm('finish');
  // Without being told, it takes the latest engine, which may be an editor's.
  const smoothing = new FxaaPostProcess('smoothing', { size: sceneSize }, camera, undefined, engine);
  const stretch = addPass('stretch', sceneSize, []);
  const afterBright = () => [...blurs, film, smoothing, stretch];
  // The camera frees only the passes that it holds.
  camera.getScene().onDisposeObservable.add(() => {
    for (const pass of [smoothing, stretch]) pass.dispose(camera);
  });

  /** Without multisampling, edges are smoothed at the scene's size, so that only a plain copy fills the screen. */
  function arrange(): void {
    bright.samples = Math.min(quality.samples, mostSamples);
    const chain = [...blurs, film];
    if (bright.samples === 1) chain.push(smoothing, ...(quality.resolution < 1 ? [stretch] : []));
    for (const pass of afterBright()) camera.detachPostProcess(pass);
    chain.forEach((pass, index) => {
      // Each is given a picture that covers the last.
      pass.autoClear = false;
      camera.attachPostProcess(pass, 1 + index);
    });
  }
  arrange();

  return {
    get quality() {
      return quality;
    },
    setQuality(wanted) {
      if (wanted === quality) return;
      quality = wanted;
      arrange();
    },
    isReady: () => [bright, ...afterBright()].every((pass) => pass.isReady()),
    wash: wash.set,
    replaceFilm(source) {
      film.dispose(camera);
      mostSamples = 1;
      bright.onSizeChangedObservable.add(() =>
        bright.inputTexture.createDepthStencilTexture(0, false, false, 1, Constants.TEXTUREFORMAT_DEPTH24),
      );
      ShaderStore.ShadersStore.replacementFragmentShader = source;
      film = addFilm('replacement', ['texel', 'pixelAngle'], ['depth']);
      film.onApplyObservable.add((effect) => {
        const { width, height, inputTexture } = bright;
        effect.setTexture('depth', depthsOf(inputTexture));
        effect.setFloat2('texel', 1 / width, 1 / height);
        effect.setFloat('pixelAngle', camera.fov / Math.min(width, height));
      });
      arrange();
    },
  };
}
