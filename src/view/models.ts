import { Constants } from '@babylonjs/core/Engines/constants';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import type { IGLTFLoaderData } from '@babylonjs/loaders/glTF/glTFFileLoader';
import type { IGLTF } from 'babylonjs-gltf2interface';
import type { MaterialExtras, SceneExtras } from '../formats/model/compile';
import type { Lighting } from './lighting';
import './meshopt-extension';
import { createModelBatch, type ModelBatch } from './model-batch';
import fragmentSource from './shaders/model.fragment.glsl';
import vertexSource from './shaders/model.vertex.glsl';

export type { ModelBatch };

/** How one kind of model places its vertices. */
export interface VertexShader {
  source: string;
  /** Beyond those that every model has. */
  attributes: string[];
}

/** How a model's surfaces take the light. */
export interface Shading {
  source: string;
  /** Gives a material what the source needs beyond the lighting. */
  dress?(material: ShaderMaterial): void;
}

export const RIGID: VertexShader = { source: vertexSource, attributes: ['glaze'] };
export const SMOOTH: Shading = { source: fragmentSource };

/** One draw call of a compiled model. */
export interface ModelMesh extends MaterialExtras {
  mesh: Mesh;
  material: ShaderMaterial;
}

async function loadPattern(
  scene: Scene,
  url: string,
  file: IGLTFLoaderData,
  index: number,
): Promise<Texture> {
  const { textures, images, bufferViews } = file.json as IGLTF;
  const image = images?.[textures?.[index].source ?? -1];
  const view = bufferViews?.[image?.bufferView ?? -1];
  if (!view || !file.bin) throw new Error(`${url} does not hold its texture ${index}`);
  const buffer = await file.bin.readAsync(view.byteOffset ?? 0, view.byteLength);
  return new Promise((resolve, reject) => {
    const texture: Texture = new Texture(`data:${url}#${index}`, scene, {
      buffer,
      mimeType: image?.mimeType,
      invertY: false,
      onLoad: () => queueMicrotask(() => resolve(texture)),
      onError: (message) => reject(new Error(`${url}: ${message}`)),
    });
    texture.wrapV = Texture.CLAMP_ADDRESSMODE;
  });
}

export function modelMaterial(
  lighting: Lighting,
  shader: VertexShader,
  shading: Shading,
  source: { alphaMode?: string; doubleSided?: boolean },
  pattern: Texture | undefined,
) {
  const translucent = source.alphaMode === 'BLEND';
  const { surroundings } = lighting.atmosphere;
  const switches = { TEXTURED: pattern, TRANSLUCENT: translucent, SURROUNDED: surroundings };
  const material = lighting.material('model', shader.source, shading.source, {
    attributes: ['position', 'normal', 'color', 'uv', 'uv2', 'uv3', ...shader.attributes],
    defines: Object.entries(switches).flatMap(([name, on]) => (on ? [`#define ${name}`] : [])),
    needAlphaBlending: translucent,
  });
  material.backFaceCulling = !source.doubleSided;
  if (translucent) material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  if (pattern) material.setTexture('pattern', pattern);
  if (surroundings) material.setTexture('surroundings', surroundings);
  shading.dress?.(material);
  return material;
}

/** Adds a compiled model's meshes to a scene, hidden. All that it makes is freed with the scene. */
export async function loadMeshes(
  scene: Scene,
  lighting: Lighting,
  url: string,
  shader: VertexShader,
  shading = SMOOTH,
): Promise<SceneExtras & { meshes: ModelMesh[] }> {
  let file: IGLTFLoaderData = { json: {}, bin: null };
  const onParsed = (parsed: IGLTFLoaderData) => {
    file = parsed;
  };
  // Skipping glTF's own materials spares the download of Babylon's PBR shaders.
  const container = await LoadAssetContainerAsync(url, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, onParsed } },
  });

  const { materials = [], scenes = [] } = file.json as IGLTF;
  const meshes: ModelMesh[] = [];
  for (const source of materials) {
    const mesh = container.meshes.find(({ name }) => name === source.name);
    if (!(mesh instanceof Mesh)) throw new Error(`${url} has no mesh named ${source.name}`);
    const texture = source.pbrMetallicRoughness?.baseColorTexture;
    const material = modelMaterial(
      lighting,
      shader,
      shading,
      source,
      texture && (await loadPattern(scene, url, file, texture.index)),
    );
    mesh.material = material;
    mesh.hasVertexAlpha = false;
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.isPickable = false;
    mesh.isVisible = false;
    meshes.push({ ...(source.extras as MaterialExtras), mesh, material });
  }
  container.addAllToScene();
  return { ...(scenes[0].extras as SceneExtras), meshes };
}

/** Loads a rigid model and compiles its shaders. */
export async function loadModel(
  scene: Scene,
  lighting: Lighting,
  url: string,
  shading = SMOOTH,
): Promise<ModelBatch> {
  const loaded = await loadMeshes(scene, lighting, url, RIGID, shading);
  const meshes = loaded.meshes.map(({ mesh }) => mesh);
  const batch = createModelBatch(meshes);
  await Promise.all(meshes.map((mesh) => mesh.material?.forceCompilationAsync(mesh, { useInstances: true })));
  return batch;
}
