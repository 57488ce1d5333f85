import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { bakeTexture } from '../../../view/baked-texture';
import type { Atmosphere } from '../../../view/lighting';
import { hangSky, SKY_VERTEX_SOURCE } from '../../../view/sky';
import backdropSource from './shaders/backdrop.fragment.glsl';
import heavensSource from './shaders/heavens.glsl';
import nebulaSource from './shaders/nebula.glsl';
import skySource from './shaders/sky.fragment.glsl';
import surroundingsSource from './shaders/surroundings.fragment.glsl';

export const SKY_LIGHT: Omit<Atmosphere, 'surroundings'> = {
  sunDirection: [0.62, 0.66, -0.42],
  sunColour: [0.85, 0.78, 0.7],
  ambient: [0.035, 0.03, 0.08],
  rim: [0.2, 0.28, 0.75],
  haze: [0.004, 0.003, 0.014],
  sight: 700,
};

/** The sky's material holds these very arrays: see sky.fragment.glsl. */
export type SkyMood = Record<'red' | 'green' | 'lightning', [number, number, number]>;

/** Pixels along each side. */
const BACKDROP_SIZE = 1024;
const SURROUNDINGS_SIZE = 256;

const sunward = new Vector3(...SKY_LIGHT.sunDirection).normalize();

async function bake(scene: Scene, size: number, source: string): Promise<BaseTexture> {
  const fragmentSource = [heavensSource, nebulaSource, source].join('\n');
  const texture = await bakeTexture(scene, size, fragmentSource, { isBright: true, vectors: { sunward } });
  texture.wrapU = Constants.TEXTURE_MIRROR_ADDRESSMODE;
  texture.wrapV = Constants.TEXTURE_MIRROR_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

/** Draws space behind everything, in one call. All that it makes is freed with the scene. */
export async function loadSky(scene: Scene): Promise<{ surroundings: BaseTexture; mood: SkyMood }> {
  const [backdrop, surroundings] = await Promise.all([
    bake(scene, BACKDROP_SIZE, backdropSource),
    bake(scene, SURROUNDINGS_SIZE, surroundingsSource),
  ]);
  const material = new ShaderMaterial(
    'sky',
    scene,
    { vertexSource: SKY_VERTEX_SOURCE, fragmentSource: [heavensSource, skySource].join('\n') },
    { attributes: ['position'], uniforms: ['viewProjection'] },
  );
  material.setTexture('backdrop', backdrop).setVector3('sunward', sunward);
  const mood: SkyMood = { red: [1, 0, 0], green: [0, 1, 0], lightning: [0, 0, 0] };
  for (const [uniform, values] of Object.entries(mood)) material.setArray3(uniform, values);
  await hangSky(material);
  return { surroundings, mood };
}
