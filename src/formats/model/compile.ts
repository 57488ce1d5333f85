import {
  Document,
  type GLTF,
  Logger,
  type Texture,
  type TypedArray,
  VertexLayout,
  WebIO,
} from '@gltf-transform/core';
import { bakeTexture } from '../texture/bake';
import type { TextureRecipe } from '../texture/schema';
import { assemble } from './assemble';
import { type Joint, jointsOf } from './joints';
import { merge, type Primitive } from './merge';
import type { Model } from './schema';

/** Each primitive is a draw call. */
const MOST_PRIMITIVES = 3;
/** Indices have 16 bits, and WebGL reserves the highest. */
const MOST_VERTICES = 65_535;

/** The `extras` of a compiled model's scene. */
export type SceneExtras = { joints: Joint[] };
/** The `extras` of each of its materials. */
export type MaterialExtras = { level: number; skin?: string };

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
  const [buffer] = gltf.getRoot().listBuffers();
  const accessor = (type: GLTF.AccessorType, array: TypedArray) =>
    gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);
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
 * Compiles a model to binary glTF, with one node, mesh and material, all of the same name, for each primitive
 * of each level in each skin. TEXCOORD_1 carries glow and gloss, TEXCOORD_2 wobble and coat, and TEXCOORD_3
 * joint and side.
 */
export async function compileModel(
  model: Model,
  file: string,
  recipeNamed: (name: string) => TextureRecipe,
): Promise<Uint8Array> {
  const gltf = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  gltf.createBuffer();
  const joints = jointsOf(model, file);
  const scene = gltf.createScene().setExtras({ joints } satisfies SceneExtras);
  gltf.getRoot().setDefaultScene(scene);

  const textureNamed = (name: string): Texture =>
    gltf
      .getRoot()
      .listTextures()
      .find((texture) => texture.getName() === name) ??
    gltf
      .createTexture(name)
      .setImage(bakeTexture(recipeNamed(name)))
      .setMimeType('image/png');

  for (let level = 0; level <= model.simpler.length; level++) {
    for (const source of primitivesOf(model, file, level)) {
      const geometry = geometryOf(gltf, source, joints.length > 0);
      for (const skin of model.skins ?? [undefined]) {
        const name = `surface-${scene.listChildren().length}`;
        const material = gltf
          .createMaterial(name)
          .setMetallicFactor(0)
          .setAlphaMode(source.translucent ? 'BLEND' : 'OPAQUE')
          .setDoubleSided(source.twoSided)
          .setExtras({ level, skin } satisfies MaterialExtras);
        if (source.texture) material.setBaseColorTexture(textureNamed(skin ?? source.texture));
        const mesh = gltf.createMesh(name).addPrimitive(geometry.clone().setMaterial(material));
        scene.addChild(gltf.createNode(name).setMesh(mesh));
      }
      geometry.dispose();
    }
  }
  // Attributes compress far better apart than interleaved.
  return new WebIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(gltf);
}
