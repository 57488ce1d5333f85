import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { type IShaderMaterialOptions, ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import { type ReadonlyVec3, vec3 } from '../math/vector';
import { type Colour, createLightList, createPointLights, type LightList, MOST_LIGHTS } from './point-lights';
import lightingSource from './shaders/lighting.glsl';

export type { Colour };

export interface Atmosphere {
  /** Toward the light. */
  sunDirection: ReadonlyVec3;
  sunColour: Colour;
  ambient: Colour;
  rim: Colour;
  haze: Colour;
  /** Haze is complete at this distance. */
  sight: number;
  /**
   * What glossy and metal models mirror: linear light, with mipmaps, as a mirror ball shows it to an eye
   * that looks along +Z. A model keeps the one that it was loaded with.
   */
  surroundings?: BaseTexture;
}

export interface Lighting {
  /** Changes take effect at the next `beginFrame`. */
  atmosphere: Atmosphere;
  /** Clears the point lights and sets the eye and the time for this frame. */
  beginFrame(eye: ReadonlyVec3, seconds: number, mostLights?: number): void;
  /** Materials are given the few that matter most. */
  addLight(at: ReadonlyVec3, colour: Colour, reach: number): void;
  /** Every light added in this frame, for a level that draws them all. */
  everyLight: LightList;
  /** A material whose sources may `#include<lighting>`, with the shared uniforms and `viewProjection` kept bound. */
  material(
    name: string,
    vertex: string,
    fragment: string,
    options: Partial<IShaderMaterialOptions>,
  ): ShaderMaterial;
}

export function createLighting(scene: Scene, atmosphere: Atmosphere): Lighting {
  ShaderStore.IncludesShadersStore.lighting = lightingSource.replaceAll('MOST_LIGHTS', `${MOST_LIGHTS}`);

  // Every material holds these very arrays, so writing to one updates them all.
  const lights = createPointLights();
  const floats = { seconds: [0], sightDistance: [0], lightCount: lights.count };
  const triples = {
    eye: [0, 0, 0],
    sunDirection: [0, 0, 0],
    sunColour: [0, 0, 0],
    ambientColour: [0, 0, 0],
    rimColour: [0, 0, 0],
    hazeColour: [0, 0, 0],
    lightColours: lights.colours,
  };

  const lighting: Lighting = {
    atmosphere,
    everyLight: createLightList(),
    beginFrame(eye, seconds, mostLights) {
      const { sunDirection, sunColour, ambient, rim, haze, sight } = lighting.atmosphere;
      lights.clear(mostLights);
      lighting.everyLight.count = 0;
      floats.seconds[0] = seconds;
      floats.sightDistance[0] = sight;
      vec3.copy(triples.eye, eye);
      vec3.normalize(triples.sunDirection, sunDirection);
      vec3.copy(triples.sunColour, sunColour);
      vec3.copy(triples.ambientColour, ambient);
      vec3.copy(triples.rimColour, rim);
      vec3.copy(triples.hazeColour, haze);
    },
    addLight(at, colour, reach) {
      lights.add(triples.eye, at, colour, reach);
      lighting.everyLight.add(at, colour, reach);
    },
    material(name, vertexSource, fragmentSource, options) {
      const uniforms = ['viewProjection', ...(options.uniforms ?? [])];
      const material = new ShaderMaterial(
        name,
        scene,
        { vertexSource, fragmentSource },
        { ...options, uniforms },
      );
      for (const [uniform, values] of Object.entries(floats)) material.setFloats(uniform, values);
      for (const [uniform, values] of Object.entries(triples)) material.setArray3(uniform, values);
      return material.setArray4('lightPlaces', lights.places);
    },
  };
  return lighting;
}
