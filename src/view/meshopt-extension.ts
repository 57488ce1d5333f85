import { ArrayItem, GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry';
import type { IEXTMeshoptCompression } from 'babylonjs-gltf2interface';
import { MeshoptDecoder } from 'meshoptimizer/decoder';

const NAME = 'EXT_meshopt_compression';

async function unpack(
  loader: GLTFLoader,
  context: string,
  packed: IEXTMeshoptCompression,
): Promise<Uint8Array> {
  const { byteOffset = 0, byteLength, byteStride, count, mode, filter } = packed;
  const buffer = ArrayItem.Get(context, loader.gltf.buffers, packed.buffer);
  const view = await loader.loadBufferAsync(context, buffer, byteOffset, byteLength);
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, bytes, mode, filter);
}

// Babylon's own version of this extension fetches its decoder from another host.
registerGLTFExtension(NAME, true, (loader) => ({
  name: NAME,
  enabled: true,
  dispose() {},
  loadBufferViewAsync: (context, view) =>
    GLTFLoader.LoadExtensionAsync<IEXTMeshoptCompression, ArrayBufferView>(
      context,
      view,
      NAME,
      (place, packed) => unpack(loader, place, packed),
    ),
}));
