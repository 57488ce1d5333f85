import { WebIO } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

/** Packs a GLB's geometry without loss. Gzip alone does badly on indices, which are half of a model. */
export async function compressModel(glb: Uint8Array): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const io = new WebIO()
    .registerExtensions([EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  const gltf = await io.readBinary(glb);
  gltf.createExtension(EXTMeshoptCompression).setRequired(true);
  return io.writeBinary(gltf);
}
