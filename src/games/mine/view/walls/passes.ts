import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { BRIGHTEST } from '../../../../formats/mine/light-atlas';
import { WALL_KINDS } from '../../../../formats/mine/schema';
import {
  BUILT_LAYERS,
  LAYERS,
  LOCKS,
  NATURAL_LAYERS,
  PASSES,
  type Pass,
  TILE_SIZE,
} from '../../../../formats/mine/surfaces/tile-table';
import { bakeTexture } from '../../../../view/baked-texture';
import type { Lighting } from '../../../../view/lighting';
import { createQuads, type Quads } from '../../../../view/quads';
import { TABLE_WIDTH } from './data-texture';
import builtSource from './shaders/built.glsl';
import fadeSource from './shaders/fade.glsl';
import heavensSource from './shaders/heavens.glsl';
import nebulaSource from './shaders/nebula.fragment.glsl';
import noiseSource from './shaders/noise.glsl';
import openingSource from './shaders/opening.glsl';
import paintSource from './shaders/paint.fragment.glsl';
import ribSource from './shaders/rib.glsl';
import ribVertexSource from './shaders/rib.vertex.glsl';
import sideSource from './shaders/side.fragment.glsl';
import sharedSource from './shaders/side.glsl';
import vertexSource from './shaders/side.vertex.glsl';
import skySource from './shaders/sky.fragment.glsl';
import stoneSource from './shaders/stone.glsl';
import surfaceSource from './shaders/surface.glsl';

/** Pixels along each side. */
const TEXTURE_SIZE = 512;
const NEBULA_SIZE = 256;
/** Stone is cut into this many strips each way, to be made craggy. */
const STRIPS: Record<Pass, number> = { stone: 8, built: 1, opening: 8, sky: 1, rib: 3 };

const POLL_MS = 16;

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
  `const float TEXTURE_SIZE = float(${TEXTURE_SIZE});`,
  `const float BRIGHTEST = float(${BRIGHTEST});`,
];

const joined = (...sources: string[]) => [...CONSTANTS, fadeSource, ...sources].join('\n');

/** A fragment shader that may call `heavensAt`, and those of noise.glsl. */
export const withHeavens = (...sources: string[]) => joined(noiseSource, heavensSource, ...sources);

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
  material.backFaceCulling = pass !== 'rib';
  batch.flush();
  return batch;
}

/**
 * Compiles a shader for a batch that stays hidden, and holds on to it while mines come and go.
 * Babylon's `forceCompilation` would never let go of it.
 */
async function compile(material: ShaderMaterial, pass: Pass): Promise<void> {
  const { mesh } = createBatch(material, pass, 1);
  const [part] = mesh.subMeshes;
  while (!mesh.isDisposed() && !material.isReady(mesh, true, part) && !part.effect?.getCompilationError())
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

export async function bakeTextures(scene: Scene) {
  const paint = (part: string, source: string, { length: layers }: readonly string[]) =>
    bakeTexture(scene, TEXTURE_SIZE, joined(`#define ${part}`, noiseSource, paintSource, source), { layers });
  const [colours, reliefs, builtColours, builtReliefs, nebula] = await Promise.all([
    paint('COLOURS', stoneSource, NATURAL_LAYERS),
    paint('RELIEFS', stoneSource, NATURAL_LAYERS),
    paint('COLOURS', builtSource, BUILT_LAYERS),
    paint('RELIEFS', builtSource, BUILT_LAYERS),
    bakeTexture(scene, NEBULA_SIZE, joined(nebulaSource), { isCube: true, isBright: true }),
  ]);
  return { colours, reliefs, builtColours, builtReliefs, nebula };
}

export type Textures = Awaited<ReturnType<typeof bakeTextures>>;

/** Compiles the shaders. All that it makes is freed with the scene. */
export async function loadMaterials(
  lighting: Lighting,
  textures: Textures,
): Promise<Record<Pass, ShaderMaterial>> {
  const entries = PASSES.map(async (pass) => {
    const shared = ['#include<lighting>', sharedSource];
    const material = lighting.material(
      `${pass} sides`,
      joined(sharedSource, pass === 'rib' ? ribVertexSource : vertexSource),
      pass === 'sky'
        ? withHeavens(...shared, skySource)
        : joined(...shared, surfaceSource, pass === 'rib' ? ribSource : openingSource, sideSource),
      {
        attributes: ['position', 'instance'],
        uniforms: ['atlas', 'alarm'],
        samplers: ['tiles', 'lights', 'bakedColours', 'bakedDirections', ...Object.keys(textures)],
        defines: [`#define ${pass.toUpperCase()}_PASS`],
      },
    );
    for (const [name, texture] of Object.entries(textures)) material.setTexture(name, texture);
    material.sideOrientation = Mesh.BACKSIDE;
    await compile(material, pass);
    return [pass, material];
  });
  return Object.fromEntries(await Promise.all(entries));
}
