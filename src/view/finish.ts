import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import '@babylonjs/core/Shaders/postprocess.vertex';
import type { Colour } from './lighting';
import { QUALITIES, type Quality } from './quality';
import blurSource from './shaders/blur.fragment.glsl';
import brightSource from './shaders/bright.fragment.glsl';
import finishSource from './shaders/finish.fragment.glsl';

/** The heights, in pixels, of the tight and the wide bloom. Being fixed, they look alike at any resolution. */
const BLOOM_HEIGHTS = [240, 80];

/** Turns the scene's linear light into the picture: bloom, tone mapping and a wash of colour at the edges. */
export interface Finish {
  setQuality(quality: Quality): void;
  /** `strength` runs from 0 to 1. */
  wash(colour: Colour, strength: number): void;
}

export function createFinish(camera: Camera): Finish {
  Object.assign(ShaderStore.ShadersStore, {
    brightFragmentShader: brightSource,
    blurFragmentShader: blurSource,
    finishFragmentShader: finishSource,
  });
  const engine = camera.getEngine();
  const wash = [0, 0, 0, 0];
  const passes: PostProcess[] = [];
  let resolution = 1;

  /** Babylon reads `size` on every frame, so a pass follows the screen and the quality by itself. */
  function addPass(shader: string, heightOfInput: () => number, uniforms: string[], samplers: string[] = []) {
    const size = {
      get width() {
        return Math.ceil((heightOfInput() * engine.getRenderWidth(true)) / engine.getRenderHeight(true));
      },
      get height() {
        return Math.ceil(heightOfInput());
      },
    };
    const pass = new PostProcess(shader, shader, {
      camera,
      size,
      uniforms,
      samplers,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      textureType: Constants.TEXTURETYPE_HALF_FLOAT,
    });
    passes.push(pass);
    return pass;
  }

  const bright = addPass('bright', () => engine.getRenderHeight(true) * resolution, ['reach']);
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
  addPass('finish', () => BLOOM_HEIGHTS[1], ['wash'], ['picture', 'tightBloom']).onApply = (effect) => {
    effect.setTextureFromPostProcess('picture', bright);
    effect.setTextureFromPostProcess('tightBloom', tightBloom);
    effect.setArray4('wash', wash);
  };

  const finish: Finish = {
    setQuality(quality) {
      resolution = quality.resolution;
      if (bright.samples !== quality.samples) bright.samples = quality.samples;
    },
    wash(colour, strength) {
      wash.splice(0, 4, ...colour, strength);
    },
  };
  finish.setQuality(QUALITIES[0]);
  return finish;
}
