import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { Colour } from '../view/lighting';
import { createQuads } from '../view/quads';
import fragmentSource from './shaders/marker.fragment.glsl';
import vertexSource from './shaders/marker.vertex.glsl';

const GROUPS = ['placeSizeAngle', 'paint', 'glyph'];
const MOST_STAMPS = 256;

/** Writes the factors that take halves of the screen's shorter side to halves of its width and its height. */
export function fitToScreen(toScreen: number[]): void {
  const shorter = Math.min(innerWidth, innerHeight);
  toScreen[0] = shorter / innerWidth;
  toScreen[1] = shorter / innerHeight;
}

/** Draws cells from a strip of `cells` square pictures over the screen, in one call. */
export function createStamps(overlay: Scene, strip: BaseTexture, cells: number) {
  const material = new ShaderMaterial(
    'stamps',
    overlay,
    { vertexSource, fragmentSource },
    {
      attributes: ['position', ...GROUPS],
      uniforms: ['toScreen'],
      samplers: ['glyphs'],
      defines: [`#define GLYPH_COUNT ${cells}.0`],
      needAlphaBlending: true,
    },
  );
  const toScreen = [1, 1];
  material.setTexture('glyphs', strip).setArray2('toScreen', toScreen);
  const { data, claim, flush } = createQuads(material, GROUPS, MOST_STAMPS);

  return {
    toScreen,
    stamp(cell: number, x: number, y: number, size: number, tint: Colour, opacity: number, angle: number) {
      const first = claim();
      if (first >= 0) data.set([x, y, size, angle, ...tint, opacity, cell], first);
    },
    flush(): void {
      fitToScreen(toScreen);
      flush();
    },
  };
}
