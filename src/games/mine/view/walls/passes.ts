import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { BRIGHTEST } from '../../../../formats/mine/light-atlas';
import { WALL_KINDS } from '../../../../formats/mine/schema';
import { bakeTexture } from '../../../../view/baked-texture';
import type { Lighting } from '../../../../view/lighting';
import { createQuads, type Quads } from '../../../../view/quads';
import { TABLE_WIDTH } from './data-texture';
import builtSource from './shaders/built.glsl';
import nebulaSource from './shaders/nebula.fragment.glsl';
import noiseSource from './shaders/noise.glsl';
import openingSource from './shaders/opening.glsl';
import paintSource from './shaders/paint.fragment.glsl';
import sideSource from './shaders/side.fragment.glsl';
import sharedSource from './shaders/side.glsl';
import vertexSource from './shaders/side.vertex.glsl';
import skySource from './shaders/sky.fragment.glsl';
import stoneSource from './shaders/stone.glsl';
import surfaceSource from './shaders/surface.glsl';
import { LAYERS, LOCKS, PASSES, type Pass, TILE_SIZE } from './tile-table';

/** Pixels along each side. */
const TEXTURE_SIZE = 512;
const NEBULA_SIZE = 256;
/** Stone is cut into this many strips each way, to be made craggy. */
const STRIPS: Record<Pass, number> = { stone: 8, built: 1, opening: 8, sky: 1 };

const numbered = (prefix: string, names: readonly string[]) =>
  names.map((name, index) => `const int ${prefix}${name.toUpperCase()} = ${index};`);

/** What the shaders must agree on with the code. */
const CONSTANTS = [
  'precision highp float;',
  ...numbered('', LAYERS),
  ...numbered('', WALL_KINDS),
  ...numbered('LOCK_', LOCKS),
  `const int TABLE_WIDTH = ${TABLE_WIDTH};`,
  `const int TILE_SIZE = ${TILE_SIZE};`,
  `const float BRIGHTEST = float(${BRIGHTEST});`,
];

const joined = (...sources: string[]) => [...CONSTANTS, ...sources].join('\n');

/** Draws up to `capacity` tiles in one call. */
export function createBatch(material: ShaderMaterial, pass: Pass, capacity: number): Quads {
  const batch = createQuads(material, ['instance'], Math.max(capacity, 1));
  const strips = STRIPS[pass];
  const positions: number[] = [];
  const indices: number[] = [];
  for (let v = 0; v <= strips; v++) {
    for (let u = 0; u <= strips; u++) {
      const near = positions.length / 3;
      const far = near + strips + 1;
      positions.push(u / strips, v / strips, 0);
      if (u < strips && v < strips) indices.push(near, near + 1, far + 1, near, far + 1, far);
    }
  }
  batch.mesh.setVerticesData('position', positions);
  batch.mesh.setIndices(indices);
  material.backFaceCulling = true;
  batch.flush();
  return batch;
}

/** Bakes the textures and compiles the shaders. All that it makes is freed with the scene. */
export async function loadMaterials(scene: Scene, lighting: Lighting): Promise<Record<Pass, ShaderMaterial>> {
  const paint = (part: string) =>
    bakeTexture(
      scene,
      TEXTURE_SIZE,
      joined(`#define ${part}`, noiseSource, stoneSource, builtSource, paintSource),
      {
        layers: LAYERS.length,
      },
    );
  const [colours, reliefs, nebula] = await Promise.all([
    paint('COLOURS'),
    paint('RELIEFS'),
    bakeTexture(scene, NEBULA_SIZE, joined(nebulaSource), { isCube: true, isBright: true }),
  ]);

  const entries = PASSES.map(async (pass) => {
    const fragment = pass === 'sky' ? [noiseSource, skySource] : [surfaceSource, openingSource, sideSource];
    const material = lighting.material(
      `${pass} sides`,
      joined(sharedSource, vertexSource),
      joined('#include<lighting>', sharedSource, ...fragment),
      {
        attributes: ['position', 'instance'],
        uniforms: ['atlas', 'alarm'],
        samplers: ['tiles', 'lights', 'bakedColours', 'bakedDirections', 'colours', 'reliefs', 'nebula'],
        defines: [`#define ${pass.toUpperCase()}_PASS`],
      },
    );
    if (pass === 'sky') material.setTexture('nebula', nebula);
    else material.setTexture('colours', colours).setTexture('reliefs', reliefs);
    material.sideOrientation = Mesh.BACKSIDE;
    // This batch stays empty. It holds on to the shader while mines come and go.
    await material.forceCompilationAsync(createBatch(material, pass, 1).mesh);
    return [pass, material];
  });
  return Object.fromEntries(await Promise.all(entries));
}
