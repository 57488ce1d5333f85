import { Document, type GLTF, Logger, type TypedArray, VertexLayout, WebIO } from '@gltf-transform/core';
import { bakeTexture } from '../texture/bake';
import type { TextureRecipe } from '../texture/schema';
import { assemble } from './assemble';
import { merge } from './merge';
import type { Model } from './schema';

/** Each primitive is a draw call. */
const MOST_PRIMITIVES = 3;
/** Indices have 16 bits, and WebGL reserves the highest. */
const MOST_VERTICES = 65_535;

/**
 * Compiles a model to binary glTF, with one node, mesh and material for each primitive, all of the same name.
 * TEXCOORD_1 carries glow and gloss, and TEXCOORD_2 wobble and coat.
 */
export async function compileModel(
  model: Model,
  file: string,
  recipeNamed: (name: string) => TextureRecipe,
): Promise<Uint8Array> {
  const primitives = merge(assemble(model, file));
  if (primitives.length === 0) throw new Error(`${file}: parts: no part has a shape`);
  if (primitives.length > MOST_PRIMITIVES) {
    throw new Error(
      `${file}: materials: they need ${primitives.length} draw calls, and the limit is ${MOST_PRIMITIVES}`,
    );
  }
  const gltf = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  const buffer = gltf.createBuffer();
  const scene = gltf.createScene();
  gltf.getRoot().setDefaultScene(scene);
  const accessor = (type: GLTF.AccessorType, array: TypedArray) =>
    gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);

  primitives.forEach((source, index) => {
    if (source.positions.length / 3 > MOST_VERTICES) {
      throw new Error(`${file}: parts: more than ${MOST_VERTICES} vertices share a draw call`);
    }
    const name = `surface-${index}`;
    const material = gltf
      .createMaterial(name)
      .setMetallicFactor(0)
      .setAlphaMode(source.translucent ? 'BLEND' : 'OPAQUE')
      .setDoubleSided(source.twoSided);
    const uvs = source.texture ? new Float32Array(source.uvs) : new Float32Array(source.wobbleAndCoat.length);
    const primitive = gltf
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor('SCALAR', new Uint16Array(source.indices)))
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(source.positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(source.normals)))
      .setAttribute('COLOR_0', accessor('VEC4', new Uint8Array(source.colours)).setNormalized(true))
      .setAttribute('TEXCOORD_0', accessor('VEC2', uvs))
      .setAttribute('TEXCOORD_1', accessor('VEC2', new Float32Array(source.glowAndGloss)))
      .setAttribute('TEXCOORD_2', accessor('VEC2', new Float32Array(source.wobbleAndCoat)));
    if (source.texture) {
      const png = bakeTexture(recipeNamed(source.texture));
      material.setBaseColorTexture(gltf.createTexture(source.texture).setImage(png).setMimeType('image/png'));
    }
    scene.addChild(gltf.createNode(name).setMesh(gltf.createMesh(name).addPrimitive(primitive)));
  });
  // Attributes compress far better apart than interleaved.
  return new WebIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(gltf);
}
