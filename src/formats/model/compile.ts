import type { Document } from '@gltf-transform/core';
import { bakeTexture } from '../texture/bake';
import type { TextureRecipe } from '../texture/schema';
import { assemble } from './assemble';
import { accessorsIn, materialOf, startGltf, writeGlb } from './gltf';
import { ownPng } from './images';
import { type Joint, jointsOf } from './joints';
import { MOST_PRIMITIVES } from './limits';
import { merge, type Primitive } from './merge';
import type { Model } from './schema';

/** Indices have 16 bits, and WebGL reserves the highest. */
const MOST_VERTICES = 65_535;

/** The `extras` of a compiled model's scene. */
export type SceneExtras = { joints: Joint[] };
/** The `extras` of each of its materials. */
export type MaterialExtras = { level: number; skin?: string };
/** A variety of a model, and the texture that takes the place of its materials' own. */
type Skin = { skin?: string; texture?: string };

function primitivesOf(model: Model, file: string, level: number): Primitive[] {
  const primitives = merge(assemble(model, file, level));
  if (primitives.length === 0) throw new Error(`${file}: parts: no part has a shape`);
  if (primitives.length > MOST_PRIMITIVES) {
    throw new Error(
      `${file}: materials: they need ${primitives.length} draw calls, and the limit is ${MOST_PRIMITIVES}`,
    );
  }
  if (primitives.some(({ positions }) => positions.length / 3 > MOST_VERTICES)) {
    throw new Error(`${file}: parts: more than ${MOST_VERTICES} vertices share a draw call`);
  }
  return primitives;
}

function geometryOf(gltf: Document, source: Primitive, jointed: boolean) {
  const accessor = accessorsIn(gltf);
  const uvs = source.texture ? new Float32Array(source.uvs) : new Float32Array(source.wobbleAndCoat.length);
  return gltf
    .createPrimitive()
    .setIndices(accessor('SCALAR', new Uint16Array(source.indices)))
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(source.positions)))
    .setAttribute('NORMAL', accessor('VEC3', new Float32Array(source.normals)))
    .setAttribute('COLOR_0', accessor('VEC4', new Uint8Array(source.colours)).setNormalized(true))
    .setAttribute('TEXCOORD_0', accessor('VEC2', uvs))
    .setAttribute('TEXCOORD_1', accessor('VEC2', new Float32Array(source.glowAndGloss)))
    .setAttribute('TEXCOORD_2', accessor('VEC2', new Float32Array(source.wobbleAndCoat)))
    .setAttribute('TEXCOORD_3', jointed ? accessor('VEC2', new Float32Array(source.jointAndSide)) : null);
}

/**
 * Makes binary glTF, with one node, mesh and material, all of the same name, for each primitive of each level
 * in each skin. TEXCOORD_1 carries glow and gloss, TEXCOORD_2 wobble and coat, and TEXCOORD_3 joint and side.
 */
export function packModel(
  levels: Primitive[][],
  joints: Joint[],
  skins: Skin[],
  pngNamed: (name: string) => Uint8Array,
): Promise<Uint8Array> {
  const { gltf, scene, textureNamed } = startGltf(pngNamed);
  scene.setExtras({ joints } satisfies SceneExtras);
  for (const [level, primitives] of levels.entries()) {
    for (const source of primitives) {
      const geometry = geometryOf(gltf, source, joints.length > 0);
      for (const { skin, texture } of skins) {
        const name = `surface-${scene.listChildren().length}`;
        const material = materialOf(gltf, source)
          .setName(name)
          .setExtras({ level, skin } satisfies MaterialExtras);
        if (source.texture) material.setBaseColorTexture(textureNamed(texture ?? source.texture));
        const mesh = gltf.createMesh(name).addPrimitive(geometry.clone().setMaterial(material));
        scene.addChild(gltf.createNode(name).setMesh(mesh));
      }
      geometry.dispose();
    }
  }
  return writeGlb(gltf);
}

/** Compiles a model as the games load it. */
export async function compileModel(
  model: Model,
  file: string,
  recipeNamed: (name: string) => TextureRecipe,
): Promise<Uint8Array> {
  const joints = jointsOf(model, file);
  const levels = [model.parts, ...model.simpler].map((_, level) => primitivesOf(model, file, level));
  const skins = model.skins?.map((skin) => ({ skin, texture: skin })) ?? [{}];
  return packModel(levels, joints, skins, (name) => ownPng(model, name) ?? bakeTexture(recipeNamed(name)));
}
