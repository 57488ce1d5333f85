import { Constants } from '@babylonjs/core/Engines/constants';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import type { IGLTFLoaderData } from '@babylonjs/loaders/glTF/glTFFileLoader';
import type { IGLTF, IMaterial } from 'babylonjs-gltf2interface';
import type { Lighting } from './lighting';
import './meshopt-extension';
import { createModelBatch, type ModelBatch } from './model-batch';
import fragmentSource from './shaders/model.fragment.glsl';
import vertexSource from './shaders/model.vertex.glsl';

export type { ModelBatch };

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

function modelMaterial(lighting: Lighting, source: IMaterial, pattern: Texture | undefined) {
  const translucent = source.alphaMode === 'BLEND';
  const { surroundings } = lighting.atmosphere;
  const switches = { TEXTURED: pattern, TRANSLUCENT: translucent, SURROUNDED: surroundings };
  const material = lighting.material('model', vertexSource, fragmentSource, {
    attributes: ['position', 'normal', 'color', 'uv', 'uv2', 'uv3', 'glaze'],
    defines: Object.entries(switches).flatMap(([name, on]) => (on ? [`#define ${name}`] : [])),
    needAlphaBlending: translucent,
  });
  material.backFaceCulling = !source.doubleSided;
  if (translucent) material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  if (pattern) material.setTexture('pattern', pattern);
  if (surroundings) material.setTexture('surroundings', surroundings);
  return material;
}

/** Loads a compiled model and compiles its shaders. All that it makes is freed with the scene. */
export async function loadModel(scene: Scene, lighting: Lighting, url: string): Promise<ModelBatch> {
  let file: IGLTFLoaderData = { json: {}, bin: null };
  const onParsed = (parsed: IGLTFLoaderData) => {
    file = parsed;
  };
  // Skipping glTF's own materials spares the download of Babylon's PBR shaders.
  const container = await LoadAssetContainerAsync(url, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, onParsed } },
  });

  const meshes: Mesh[] = [];
  for (const source of (file.json as IGLTF).materials ?? []) {
    const mesh = container.meshes.find(({ name }) => name === source.name);
    if (!(mesh instanceof Mesh)) throw new Error(`${url} has no mesh named ${source.name}`);
    const texture = source.pbrMetallicRoughness?.baseColorTexture;
    mesh.material = modelMaterial(
      lighting,
      source,
      texture && (await loadPattern(scene, url, file, texture.index)),
    );
    mesh.hasVertexAlpha = false;
    meshes.push(mesh);
  }
  const batch = createModelBatch(meshes);
  container.addAllToScene();
  await Promise.all(meshes.map((mesh) => mesh.material?.forceCompilationAsync(mesh, { useInstances: true })));
  return batch;
}
