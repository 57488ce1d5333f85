import {
  Document,
  type GLTF,
  Logger,
  type Material,
  type Texture,
  type TypedArray,
  VertexLayout,
  WebIO,
} from '@gltf-transform/core';
import type { DrawState } from './merge';

/** An empty file with one buffer and one scene. Each texture is added once, when it is first asked for. */
export function startGltf(pngNamed: (name: string) => Uint8Array) {
  const gltf = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  gltf.createBuffer();
  const scene = gltf.createScene();
  gltf.getRoot().setDefaultScene(scene);
  const textureNamed = (name: string): Texture =>
    gltf
      .getRoot()
      .listTextures()
      .find((texture) => texture.getName() === name) ??
    gltf.createTexture(name).setImage(pngNamed(name)).setMimeType('image/png');
  return { gltf, scene, textureNamed };
}

export function accessorsIn(gltf: Document) {
  const [buffer] = gltf.getRoot().listBuffers();
  return (type: GLTF.AccessorType, array: TypedArray) =>
    gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

export function materialOf(gltf: Document, { translucent, twoSided }: DrawState): Material {
  return gltf
    .createMaterial()
    .setMetallicFactor(0)
    .setAlphaMode(translucent ? 'BLEND' : 'OPAQUE')
    .setDoubleSided(twoSided);
}

export function writeGlb(gltf: Document): Promise<Uint8Array> {
  // Attributes compress far better apart than interleaved.
  return new WebIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(gltf);
}
